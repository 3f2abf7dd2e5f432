# An output replaces only an empty file, or one that the same option wrote.
source "$(dirname "$0")/../../support/shell.sh"

mkdir work
cd work
small_scene field.ini
draw() { sward field.ini --size 48x27 "$@"; }
snapshot() { find . -type f -exec cksum {} + | sort; }
# refused REGEX ARGUMENTS...: with no driver to be had, so before any drawing.
refused() {
    local before
    before=$(snapshot)
    MESA_GL_VERSION_OVERRIDE=2.1 expect_refusal "$1" --size 48x27 "${@:2}"
    [[ $(snapshot) == "$before" ]] || fail "files changed"
}

draw --screenshot screenshot --stats stats --dump-blades dump-blades --record frames --frames 6
cp frames/000000.png frame
printf 'x,y,z,height,width\n1.5,2,3,0.5,0.01\n' >own.csv
printf '{\n  "renderer": "mine"\n}\n' >own.json
sed 's/^{/{ "remark": "slow day",/' stats >annotated.json
{ cat dump-blades && echo 'total,,,,'; } >annotated.csv
{ head -c 100 screenshot && printf 'paint' && tail -c +106 screenshot; } >painted.png
for option in screenshot stats dump-blades; do
    for file in field.ini own.* annotated.* painted.png frame screenshot stats dump-blades; do
        [[ $file == "$option" ]] || refused "^$file: .*add --overwrite" --$option "$file"
    done
    cp $option before
    draw --$option $option --set grass.height=0.2 --size 50x30
    expect_different before $option
    : >empty
    draw --$option empty
    cp own.json taken
    draw --$option taken --overwrite
    expect_same empty taken
done
refused '^own.json: ' --suite --stats own.json
echo 'a log' >log
draw --stats /dev/stdout >>log
expect_text log '^a log'
expect_text log blades_drawn

# A scene's maps are its own, even where this run hides them, and even if Sward drew them.
printf '[scene]\nbase = field.ini\n[grass]\ndensity_map = screenshot\n' >masked.ini
printf '[scene]\nbase = masked.ini\n[grass]\ndensity_map =\n' >child.ini
cp -r "$SWARD_SOURCE/shaders" shaders
refused 'the scene reads this file' masked.ini --set grass.density_map= --screenshot screenshot --overwrite
refused 'the scene reads this file' child.ini --screenshot screenshot --overwrite
refused 'the scene reads this file' masked.ini --set scene.base=meadow --stats field.ini --overwrite
refused 'the scene reads this file' --shaders shaders --stats shaders/demo/sky.frag --overwrite

# A recording resumes, also from another folder, and never mixes with another.
mkdir moved
cp masked.ini field.ini screenshot moved
sward masked.ini --size 48x27 --record shared --frames 2
sward moved/masked.ini --size 48x27 --record shared --first-frame 2 --frames 2
cp frame moved/screenshot
refused 'another scene' moved/masked.ini --record shared --first-frame 4 --frames 1
draw --record frames --first-frame 4 --frames 4
[[ $(echo frames/*) == "$(echo frames/00000{0..7}.png)" ]] || fail "wrong files: $(ls frames)"
for change in --set=grass.height=0.2 --fps=25 --time=1 --size=50x30; do
    refused '^frames/000003.png: .*another scene' field.ini --record frames --frames 3 $change
done
refused 'the scene reads this file' field.ini --record frames --frames 3 --overwrite \
    --set grass.density_map=frames/000005.png
draw --record frames --frames 8 --set grass.height=0.2
expect_different frame frames/000000.png
echo keep >frames/notes.txt
draw --record frames --frames 3 --overwrite
[[ $(echo frames/*) == "$(echo frames/00000{0..2}.png frames/notes.txt)" ]] || fail "a mix: $(ls frames)"

cp screenshot frames/000009.png
refused '^frames/000009.png: .*move it' field.ini --record frames --frames 3 --overwrite
refused '^frames/000009.png: .*add --overwrite' field.ini --record frames --frames 10
draw --record frames --frames 10 --overwrite
expect_different screenshot frames/000009.png
