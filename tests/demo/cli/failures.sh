# Outputs that cannot be written, and interruptions, lose nothing and leave nothing behind.
source "$(dirname "$0")/../../support/shell.sh"

mkdir work
cd work
small_scene base.ini
printf '\0\0\0\20\0\40\0\60' >ground.r16
printf '[scene]\nbase = base.ini\n[terrain]\nheightmap = ground.r16\n' >field.ini
mkdir folder linked
ln -s ground.r16 link.png
ln -s ../ground.r16 linked/000001.png
echo precious >old.png
snapshot() { find . -type f -exec cksum {} + | sort; }
before=$(snapshot)
draw() { sward field.ini --size 160x90 "$@"; }

# With no driver to be had, these messages show that outputs are checked before any drawing.
(
    export MESA_GL_VERSION_OVERRIDE=2.1
    for option in --screenshot --stats --dump-blades; do
        expect_status 1 draw "$option" nowhere/out
        expect_text ../err '^nowhere/out: .*folder does not exist'
        expect_refusal '^folder: is a folder' field.ini "$option" folder
        for input in field.ini ./folder/../base.ini ground.r16 link.png; do
            expect_refusal 'the scene reads this file' field.ini "$option" "$input" --overwrite
        done
    done
    expect_refusal 'the scene reads this file' field.ini --record linked
    expect_refusal 'two outputs' field.ini --screenshot new.png --stats ./new.png
    expect_refusal 'two outputs' field.ini --screenshot folder/000002.png --record folder
    expect_refusal 'needs a folder' field.ini --record old.png
    expect_refusal 'are PNG' field.ini --screenshot new.jpg
    expect_status 1 draw --record old.png/frames
)

# A limit on file size fails a write half way, as a full disk does. The driver's cache is spared.
with_no_room() (
    ulimit -f 1
    MESA_SHADER_CACHE_DISABLE=true draw "$@"
)
for output in --screenshot=old.png --dump-blades=new.csv --record=folder; do
    expect_status 1 with_no_room "$output" --overwrite
    expect_text ../err "^${output#*=}.*too large"
done
to_full_disk() { draw "$@" >/dev/full; }
for output in --stats=- --record=- --print-config --help; do
    expect_status 1 to_full_disk "$output"
    expect_text ../err '^standard output: .*No space'
done

to_closed_pipe() { draw --record - --frames 100000 | head -c 10 >/dev/null; }
expect_status 1 to_closed_pipe
expect_text ../err '^standard output: .*Broken pipe'
[[ $(snapshot) == "$before" ]] || fail "files changed: $(diff <(snapshot) - <<<"$before")"

for signal in INT TERM; do
    "$SWARD" field.ini --size 160x90 --record "$signal" --frames 100000 --stats old.png --overwrite 2>../err &
    wait_for test -s "$signal/000003.png"
    kill -s "$signal" $!
    status=0
    wait $! || status=$?
    [[ $status == 1 && $(<old.png) == precious ]] || fail "status $status after SIG$signal"
    expect_text ../err interrupted
    while read -r frame; do
        [[ $frame == */[0-9]*.png && $(tail -c 8 "$frame" | head -c 4) == IEND ]] ||
            fail "$frame is not a whole frame"
    done < <(find "$signal" -type f)
done
