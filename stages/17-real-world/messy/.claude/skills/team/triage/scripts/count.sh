#!/bin/sh
# This file has no run bit, like a script that came out of a ZIP file.
echo "3 open reports"
