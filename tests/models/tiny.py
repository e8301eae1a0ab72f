"""Tiny random networks with a byte-level tokenizer, so that the engines are tested without a download."""

from dataclasses import replace
from functools import cache

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from oddville.models.edits import file_digest
from oddville.models.engine.choice import fastest_engine
from oddville.models.interface import Edit, ModelInfo
from oddville.models.local import LocalModel

INFO = ModelInfo("tiny", device="cpu")
WIDTH = 32
TEMPLATE = (
    "{% for message in messages %}<|start|>{{ message.role }}\n{{ message.content }}<|end|>\n{% endfor %}"
    "<|start|>assistant\n{{ '' }}"
)


def make_tokenizer(template=TEMPLATE):
    letters = [*sorted(pre_tokenizers.ByteLevel.alphabet()), "Ġa"]
    core = Tokenizer(models.BPE({letter: index for index, letter in enumerate(letters)}, [("Ġ", "a")]))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=core, eos_token="<|end|>", bos_token="<|start|>", chat_template=template
    )


shared_tokenizer = cache(make_tokenizer)


def make_network(kind="llama", dtype=torch.float32, **settings):
    words = shared_tokenizer()
    shape = {
        "vocab_size": len(words),
        "hidden_size": WIDTH,
        "intermediate_size": 48,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": 8,
        "max_position_embeddings": 512,
        "initializer_range": 0.3,
        "eos_token_id": words.eos_token_id,
        "bos_token_id": words.bos_token_id,
        "pad_token_id": words.eos_token_id,
    }
    torch.manual_seed(0)
    network = AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **shape | settings), dtype=dtype)
    with torch.no_grad():
        # Norms and biases start as ones and zeros, which would hide a missing one.
        for parameter in network.parameters():
            if parameter.ndim == 1:
                parameter += 0.2 * torch.randn_like(parameter)
    return network.eval()


def make_model(kind="llama", engine=fastest_engine, **settings):
    return LocalModel(make_network(kind, **settings), shared_tokenizer(), INFO, engine)


def int8_model(kind="llama", engine=fastest_engine, **settings):
    return LocalModel(make_network(kind, **settings), shared_tokenizer(), replace(INFO, dtype="int8"), engine)


def make_edit(path, coefficient, lora=False):
    torch.manual_seed(1)
    if lora:
        sites = ("0.self_attn.q_proj", "1.self_attn.o_proj")
        tensors = {f"{site}.down": torch.randn(WIDTH, 2) / 4 for site in sites}
        tensors |= {f"{site}.up": torch.randn(2, WIDTH) for site in sites}
    else:
        tensors = {
            "0.shift": torch.randn(WIDTH),
            "0.down": torch.randn(WIDTH, 2),
            "0.up": torch.randn(2, WIDTH),
        }
    save_file(tensors, path, metadata={"model": INFO.name, "revision": INFO.revision})
    return Edit(str(path), file_digest(path), coefficient)
