"""Small repairs that let users' fragments sit in a prompt as sentences."""


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    text = capitalised(" ".join(text.split()))
    return text if text.rstrip("\"'”’)").endswith((".", "!", "?")) else f"{text}."
