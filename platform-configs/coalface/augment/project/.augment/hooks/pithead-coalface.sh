#!/bin/sh
exec node "$HOME/.pithead/tools/coalface/hooks/augment.cjs" "" project
