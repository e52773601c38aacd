#!/bin/sh
exec node "$HOME/.pithead/tools/coalhearth/hooks/augment.cjs" "" project
