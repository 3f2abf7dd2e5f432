# The documented ffmpeg line makes a video, and ffmpeg sees the same pixels in both kinds of recording.
source "$(dirname "$0")/../../support/shell.sh"

command -v ffmpeg >/dev/null || exit 77
small_scene field.ini

sed -n '/^sward .*--record - /,/\.mp4$/p' "$SWARD_SOURCE/docs/command-line.md" |
    sed 's/1920x1080/64x36/; s/--frames [0-9]*/--frames 5/; s/^sward meadow/sward field.ini/' >line.sh
# shellcheck source=/dev/null
source line.sh 2>log </dev/null || fail "$(<log)"
ffprobe -v error -count_frames -show_streams -of json meadow.mp4 >video.json
expect_json video.json '.streams[0] | [.width, .height, .nb_read_frames] == [64, 36, "5"]'

sward field.ini --size 65x37 --frames 4 --record frames
sward field.ini --size 65x37 --frames 4 --record - >piped.rgb
ffmpeg -nostdin -v error -i frames/%06d.png -f rawvideo -pix_fmt rgb24 decoded.rgb
expect_same piped.rgb decoded.rgb
