#!/bin/bash
# Starts Ishido Retro from a handheld's Ports menu, on PortMaster's Pyxel runtime.

runtime=pyxel_2.9.5_python_3.11

# Each firmware has its own place for PortMaster. Its scripts read `controlfolder`.
for controlfolder in \
  /opt/system/Tools/PortMaster \
  /opt/tools/PortMaster \
  "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" \
  /roms/ports/PortMaster; do
  [ -d "$controlfolder" ] && break
done
source "$controlfolder/control.txt" || [ -n "$directory" ] || exit 1
firmware_script="$controlfolder/mod_$CFW_NAME.txt"
[ -f "$firmware_script" ] && source "$firmware_script"
get_controls

GAMEDIR="/$directory/ports/ishidoretro"
cd "$GAMEDIR" || exit 1
exec > >(tee log.txt) 2>&1

give_up() {
  pm_message "$1"
  sleep 5
  pm_finish
  exit 1
}

unmount_runtime() {
  [ "$PM_CAN_MOUNT" = N ] || $ESUDO umount "$mounted" 2>/dev/null
}

image="$controlfolder/libs/$runtime.squashfs"
[ -f "$image" ] || $ESUDO "$controlfolder/harbourmaster" --quiet --no-check runtime_check "$runtime.squashfs"
[ -f "$image" ] || give_up "Ishido Retro needs $runtime. Go online, update PortMaster and try again."

mounted="$HOME/$runtime"
mkdir -p "$mounted"
unmount_runtime # a game that was switched off leaves it mounted
$ESUDO mount "$image" "$mounted" || give_up "Ishido Retro could not open $runtime."

export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
$GPTOKEYB pyxel & # watches for the firmware's exit chord
pm_platform_helper "$mounted/bin/pyxel"

mkdir -p conf

# In a subshell, so that PortMaster's own programs keep their Python and their folders.
(
  source "$mounted/bin/activate"
  export PYTHONHOME="$mounted"
  export PYTHONPYCACHEPREFIX="$GAMEDIR/cache"
  export LD_LIBRARY_PATH="$mounted/libs.$DEVICE_ARCH${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
  export XDG_DATA_HOME="$GAMEDIR/conf"
  export ISHIDO_HANDHELD=1
  # `pyxel play` unpacks to a new folder each time, for which Python would compile all afresh.
  if ! cmp -s ishido.pyxapp unpacked/ishido.pyxapp; then
    rm -rf unpacked cache
    unzip -q ishido.pyxapp -d unpacked && sync && cp ishido.pyxapp unpacked
  fi
  exec "$mounted/bin/pyxel" run unpacked/ishido/main.py
)

unmount_runtime
pm_finish
