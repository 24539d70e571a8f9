#!/bin/sh
# Prints the price of a tour for the given number of otters.
count=${1:-1}
case $count in
  *[!0-9]* | 0?*) echo "quote.sh: the count must be a whole number, such as 3" >&2 && exit 2 ;;
esac
echo "$count otter(s) at \$5 each: \$$((count * 5))"
