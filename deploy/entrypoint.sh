#!/bin/sh
# Docker restarts a failing container at least once a minute, which is 1,440 connections a day.
# Discord resets a token at 1,000. So starts of the bot are kept 90 seconds apart, which makes 960.
set -eu
if [ "${1:-run}" = run ]; then
  since=$(($(date +%s) - $(cat .last-start 2>/dev/null || echo 0)))
  if [ "$since" -ge 0 ] && [ "$since" -lt 90 ]; then
    echo "onepeg: last started $since s ago; waiting $((90 - since)) s" >&2
    sleep $((90 - since))
  fi
  date +%s >.last-start.new && mv .last-start.new .last-start
fi
exec onepeg "$@"
