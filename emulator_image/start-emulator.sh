#!/bin/sh
# The entry point of the emulator's image. Its arguments are passed on to the emulator.
set -eu

# A crash leaves these, and the emulator then believes that another is using the same AVD.
rm -rf "$ANDROID_AVD_HOME"/*.avd/*.lock

# The emulator would make a token that only its own user can read, and the sidecar is another.
# With an empty one the console asks for none, and the guest can reach it.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
umask 022
printf %s "$token" >"$HOME/.emulator_console_auth_token"

# Both ports are bound on loopback only, and nothing here forwards them.
exec emulator -avd phoneyard -ports 5554,5555 -skip-adb-auth \
    -accel on -gpu swiftshader_indirect -no-window -no-audio -no-boot-anim \
    -wipe-data -no-snapshot-load -no-snapshot-save "$@"
