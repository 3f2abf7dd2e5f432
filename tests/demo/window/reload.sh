# Saving the scene, its base, a map or a shader updates the window; a broken save does no harm.
source "$(dirname "$0")/../../support/window.sh"

reloads=0
reloaded() {
    wait_for logged '^Reloaded' $((++reloads))
}
error_shows() {
    (($(count_pixels 'r == 255 && g == 150 && b == 130') > 50))
}
error_is_gone() {
    ! error_shows
}
scene() {
    printf '[scene]\nbase = base.ini\n[terrain]\nheightmap = ground.r16\n[grass]\n%s\n' "$1"
}

still_scene base.ini
head -c 162 /dev/zero >ground.r16
scene 'height = 0.3' >field.ini
cp -r "$SWARD_SOURCE/shaders" shaders
open_window field.ini --shaders shaders --set grass.color=#2040ff
xdotool mousedown 1 mousemove_relative 40 0 mouseup 1
wait_for title_has flying
screenshot short.png

# 1<> writes in place without emptying the file first, which on a busy machine could load as a save.
scene 'height = 0.9' 1<>field.ini # of the same length, and within the second
reloaded
screenshot tall.png
expect_different short.png tall.png

scene 'height = 0.3' >renamed.ini
mv renamed.ini field.ini
reloaded
screenshot again.png
expect_same short.png again.png # so the camera and the override have stayed

scene 'hieght = 0.9' 1<>field.ini
wait_for logged 'field.ini:6:.*height'
wait_for error_shows
screenshot broken.png
expect_same short.png broken.png

scene 'density_map = later.png' 1<>field.ini
wait_for logged 'later.png'
cp short.png later.tmp
mv later.tmp later.png
reloaded
wait_for error_is_gone
screenshot mapped.png

printf '[sun]\nelevation = 8\n' >>base.ini
reloaded
screenshot evening.png
expect_different mapped.png evening.png

head -c 162 /dev/zero | tr '\0' '\200' >ground.r16
reloaded
screenshot raised.png
expect_different evening.png raised.png

cp shaders/demo/sky.frag good.frag
echo 'not glsl' >>shaders/demo/sky.frag
wait_for logged 'shaders/demo/sky.frag:[0-9]+:'
wait_for error_shows
screenshot kept.png
expect_same raised.png kept.png
press g # walking needs more shaders, which are built from the last good text
wait_for title_has walking
press g
wait_for title_lacks walking
screenshot walked.png
sed 's/void main/void unused/; $a void main() { pixel = vec4(1.0); }' good.frag >shaders/demo/sky.frag
reloaded
screenshot white.png
expect_different walked.png white.png

# new_include SHADER FROM TO: the shader takes a constant from a file that is not there yet.
new_include() {
    local shader=shaders/$1 included=${1%%/*}/added.glsl
    sed "1i #include \"$included\"
         s/$2/$3/" "$shader" >edited
    mv edited "$shader"
    wait_for logged "$included: there is no such shader file"
    local level
    for level in 0.2 0.9; do
        echo "const float ADDED = $level;" >edited
        mv edited "shaders/$included"
        reloaded
        screenshot "added$level.png"
    done
    expect_different added0.2.png added0.9.png
}
new_include demo/sky.frag 'pixel = vec4(1.0)' 'pixel = vec4(ADDED)'
new_include grass/blade.frag 'write_pixel(shade' 'write_pixel(ADDED * shade'
quit
