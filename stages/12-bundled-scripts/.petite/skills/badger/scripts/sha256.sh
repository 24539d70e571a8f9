#!/usr/bin/env bash
# Prints the first 8 hex digits of the SHA-256 of this skill's data.txt.
set -euo pipefail

data="$(dirname "$0")/../data.txt"

if command -v sha256sum >/dev/null; then
  sha256sum <"$data" | cut -c 1-8
else
  shasum -a 256 <"$data" | cut -c 1-8 # macOS
fi
