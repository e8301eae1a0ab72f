"""Writes the page's types."""

from oddville.common.files.atomic import write_text
from oddville.server.shapes import typescript

write_text(typescript.FILE, typescript.source())
print(typescript.FILE)
