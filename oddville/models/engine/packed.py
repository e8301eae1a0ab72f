"""Serves many requests at once: shared tokens are read once, and replies are written side by side.

In int8 on a CPU the engine is steady: a token's values depend on its own prompt alone, so whatever has been
read can serve any later request. Elsewhere they depend on the batch too. There only descriptions are kept,
each read by itself, so that a kept one is exactly what reading it again would give.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import torch

from oddville.models.engine.attention import FloatStore, WholeStore
from oddville.models.engine.decoding import LONGEST_GUESS, Row, sample
from oddville.models.engine.drafts import Draft
from oddville.models.engine.int8 import is_steady
from oddville.models.engine.jobs import Context, Question
from oddville.models.engine.kernels import use_steady_activations
from oddville.models.engine.lean import use_lean_layers
from oddville.models.engine.network import FlatNetwork
from oddville.models.engine.passes import PassSizes, Reader, Run
from oddville.models.engine.tree import Path, TokenTree
from oddville.models.watching import GaveWay

# Fixed sizes, never the memory that happens to be free: they shape batches, and so may shape results.
CPU_PASS = PassSizes(tokens=256, queries=64, keys=1536, padding=900, step=16, replies=64)
GPU_PASS = PassSizes(tokens=2048, queries=512, keys=32_768, padding=500_000, step=256, replies=256)
TREE_BYTES = 430 * 2**20
FEWEST_SLOTS, MOST_SLOTS = 4096, 32_768
# A pass of its own costs about as much as reading this many tokens, so a shorter description is not kept.
SHORTEST_KEPT = 12


class PackedEngine:
    def __init__(self, network: Any) -> None:
        self.is_steady = is_steady(network)
        if self.is_steady:
            use_steady_activations(network)
        use_lean_layers(network)
        self._network = FlatNetwork(network)
        sizes = CPU_PASS if network.device.type == "cpu" else GPU_PASS
        self.reader = Reader(self._network, sizes, WholeStore if self.is_steady else FloatStore)
        # On CUDA a pass costs much the same however many tokens it reads.
        self._reads_alone = not self.is_steady and network.device.type != "cuda"
        self.capacity = 1
        self.forget()
        self.weigh([Question(Context((0,)), ((0,),))])
        slot_bytes = sum(store.slot_bytes for store in self.reader.stores.values())
        self.capacity = min(max(TREE_BYTES // slot_bytes, FEWEST_SLOTS), MOST_SLOTS)
        self.forget()

    def weigh(self, questions: Sequence[Question]) -> list[list[float]]:
        totals = [[0.0] * len(question.options) for question in questions]
        waiting = _in_order([question.context for question in questions])
        with self._kept_sound():
            while waiting:
                # For each slot: the token that is scored after it, its question and its option.
                targets: dict[int, list[tuple[int, int, int]]] = defaultdict(list)
                held: list[tuple[Context, Path, Path]] = []
                while waiting and (not held or self._has_room(_size(questions[waiting[0]]))):
                    index = waiting.popleft()
                    context, options = questions[index].context, questions[index].options
                    path, branches = self._plant(context), []
                    for place, option in enumerate(options):
                        # An option's last token is scored, never read.
                        whole = self._extend(context, path, option[:-1], wanted=len(option))
                        branches += whole[len(path) :]
                        for slot, token in zip(whole[-len(option) :], option, strict=True):
                            targets[slot].append((token, index, place))
                    held.append((context, path, branches))
                for (_, index, place), logprob in self._logprobs(targets):
                    totals[index][place] += logprob
                for context, path, branches in held:
                    self._release(context, path)
                    self.tree.release(branches)
                self._tidy()
        return totals

    def write(self, drafts: Sequence[Draft]) -> None:
        waiting = _in_order([draft.context for draft in drafts])
        rows: list[Row] = []
        with self._kept_sound():
            while waiting or rows:
                while waiting and (not rows or self._has_room_to_write(rows, drafts[waiting[0]])):
                    draft = drafts[waiting.popleft()]
                    rows.append(Row(draft, self._plant(draft.context)))
                self._step(rows)
                if finished := [row for row in rows if row.draft.done]:
                    rows = [row for row in rows if not row.draft.done]
                    for row in finished:
                        self._release(row.draft.context, row.path)
                    self._tidy()

    def forget(self) -> None:
        self.tree = TokenTree(self.capacity)
        self._clear_queue()

    def _clear_queue(self) -> None:
        self._queue: list[Run] = []
        self._queued: set[int] = set()
        self._wanted: set[int] = set()

    def _logprobs(
        self, targets: dict[int, list[tuple[int, int, int]]]
    ) -> list[tuple[tuple[int, int, int], float]]:
        """Sorted, so that an option's sum is always taken in the same order."""
        found, parts = [], []
        for slots, logits in self._read():
            pairs = [(row, target) for row, slot in enumerate(slots) for target in targets[slot]]
            rows, tokens = self._network.on_device([(row, target[0]) for row, target in pairs]).T
            parts.append(logits.log_softmax(-1, dtype=torch.float32)[rows, tokens])
            found += [target for _, target in pairs]
        return sorted(zip(found, torch.cat(parts).tolist(), strict=True))

    def _step(self, rows: list[Row]) -> None:
        longest = min(self.reader.sizes.step // len(rows) - 1, LONGEST_GUESS)
        for row in rows:
            row.guess = row.draft.guess(longest)
            row.path = self._extend(row.draft.context, row.path, row.unread(), wanted=1 + len(row.guess))
        slots, logits = zip(*self._read(), strict=True)
        places = {slot: place for place, slot in enumerate(slot for part in slots for slot in part)}
        sample(rows, places, torch.cat(logits) if logits[1:] else logits[0])
        for row in rows:
            if row.guess:
                self.tree.release(row.path[-len(row.guess) :])
                del row.path[-len(row.guess) :]
        if any(row.guess for row in rows):
            self._tidy()

    def _plant(self, context: Context) -> Path:
        path: Path = []
        if kept := self._kept(context):
            path = self.tree.extend((context.edits, context.tokens[:kept]), [], context.tokens[:kept])
            if path[-1] in self.tree.unread:
                list(self.reader.read(self.tree, [Run(path, 0, kept, context.edits)]))
            self.tree.prize(path, kept)
        return self._extend(context, path, context.tokens[len(path) :], wanted=0)

    def _extend(self, context: Context, path: Path, tokens: Sequence[int], wanted: int) -> Path:
        """Queues those of `tokens` that are new, and any of the last `wanted` whose logits are not coming."""
        whole = path + self.tree.extend(context.edits, path, tokens)
        asked = len(whole) - wanted
        self._wanted.update(whole[asked:])
        for position in range(min(len(path), asked), len(whole)):
            slot = whole[position]
            if slot in self._queued or (position < asked and slot not in self.tree.unread):
                continue
            self._queued.add(slot)
            last = self._queue[-1] if self._queue else None
            if last and last.end == position and last.path[position - 1] == whole[position - 1]:
                self._queue[-1] = Run(whole, last.start, position + 1, context.edits)
            else:
                self._queue.append(Run(whole, position, position + 1, context.edits))
        return whole

    def _read(self) -> Iterator[tuple[list[int], torch.Tensor]]:
        runs, wanted = self._queue, self._wanted
        self._clear_queue()
        return self.reader.read(self.tree, runs, wanted)

    def _kept(self, context: Context) -> int:
        is_worth_it = self._reads_alone and SHORTEST_KEPT <= context.lasting < len(context.tokens)
        return context.lasting if is_worth_it else 0

    def _release(self, context: Context, path: Path) -> None:
        if self.is_steady:
            self.tree.prize(path, context.lasting)
        self.tree.release(path)

    def _tidy(self) -> None:
        if not self.is_steady:
            self.tree.drop_unprized()

    def _has_room(self, tokens: int) -> bool:
        # Half is left for what later requests may share.
        return self.tree.held + tokens <= self.capacity // 2

    def _has_room_to_write(self, rows: list[Row], draft: Draft) -> bool:
        unwritten = sum(row.draft.limit - len(row.draft.tokens) for row in rows)
        needed = self.tree.held + unwritten + len(draft.context.tokens) + draft.limit
        return len(rows) < self.reader.sizes.replies and needed <= self.capacity

    @contextmanager
    def _kept_sound(self) -> Iterator[None]:
        """An interrupted pass leaves slots half written."""
        try:
            with self.reader.cores.in_use() if self.is_steady else nullcontext():
                yield
        except GaveWay:
            # It stops at a known point, so what earlier passes read is whole.
            self._clear_queue()
            self.tree.abandon()
            self._tidy()
            raise
        except BaseException:
            self.forget()
            raise


def _in_order(contexts: Sequence[Context]) -> deque[int]:
    """Neighbours in this order share the most tokens."""
    return deque(sorted(range(len(contexts)), key=lambda at: (repr(contexts[at].edits), contexts[at].tokens)))


def _size(question: Question) -> int:
    return len(question.context.tokens) + sum(map(len, question.options))
