#!/bin/sh
# The browser tests need Chromium or Chrome. As root on Debian, as in CI, install it; elsewhere say how.
set -eu
[ -z "${ODDVILLE_CHROMIUM:-}" ] || exit 0
for name in chromium chromium-browser google-chrome google-chrome-stable; do
    if command -v "$name" >/dev/null; then exit 0; fi
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core
else
    echo "The browser tests need Chromium or Chrome. Install one, or set ODDVILLE_CHROMIUM to its path." >&2
    exit 1
fi
