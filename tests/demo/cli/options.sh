# The command line: help, refusals, and the options that draw nothing.
source "$(dirname "$0")/../../support/shell.sh"

expect_status 0 sward --version
expect_text out '^sward [0-9]+\.[0-9]+\.[0-9]+$'

sward --help >help.txt
sed -n '/^Usage: sward/,/^Exit status/p' "$SWARD_SOURCE/docs/command-line.md" >documented.txt
diff -I '(the default)' documented.txt help.txt || fail "paste the output of --help into docs/command-line.md"

expect_refusal 'did you mean --screenshot' --screnshot a.png
expect_refusal 'unknown option --frobnicate' --frobnicate
expect_refusal 'needs a value' --screenshot
expect_refusal 'needs a value' --screenshot --bench
expect_refusal 'takes no value' --bench=3
expect_refusal 'one scene at a time' meadow pitch --check
for size in 0x10 10 10x -4x4 10x10x 1.5x2 big; do
    expect_refusal 'WIDTHxHEIGHT' --check --size "$size"
done
for size in 8193x1 8192x8192 99999999999999999999x99999999999999999999; do
    expect_refusal 'over the limit' --size "$size" --screenshot a.png
done
for value in nan inf -1 1,5 3s; do expect_refusal '--time takes a number' --check --time "$value"; done
for value in 0 2.5 1000001; do expect_refusal '--frames takes a whole' --check --frames "$value"; done
expect_refusal '--fps takes' --check --fps 0
expect_refusal 'over the limit' --record frames --first-frame 999999 --frames 2
expect_refusal 'only one output' --record - --stats -
expect_refusal 'only one output' --print-config --stats -
expect_refusal 'needs --suite' --view eye
expect_refusal '--view takes' --suite --view sideways
expect_refusal '--suite combines' --suite --screenshot a.png
expect_refusal 'grass.height' --check --set grass.hieght=1
expect_refusal '^missing.ini:' missing.ini --check

# Checking and printing need no driver, and write nothing.
export MESA_GL_VERSION_OVERRIDE=2.1
small_scene ./-odd.ini
expect_status 0 sward --check --size=1x1 --screenshot a.png -- -odd.ini
[[ ! -e a.png && ! -s out ]] || fail "--check wrote something"
printf '[terrain]\nheightmap = gone.png\n' >mapless.ini
expect_refusal 'mapless.ini:2:.*gone.png' mapless.ini --check
expect_status 0 sward --print-config --set grass.height=0.25 --set grass.height=0.75
expect_text out '^height = 0.75'
