# How any function of a kind is asked for. Every entry of the catalog fills these with its usual name, its options and its
# directions, so a new function has rows before anyone has written grammar or sentences for it.

switch:
  "on": ["打开{name}", "把{name}打开", "{name}开一下"]
  "off": ["关闭{name}", "把{name}关掉", "{name}关一下"]
lid:
  open: ["打开{name}", "把{name}打开"]
  close: ["关闭{name}", "把{name}关上"]
  stop: ["{name}停一下"]
level:
  "on": ["打开{name}"]
  "off": ["关闭{name}"]
  up: ["{name}调高[o:一点]"]
  down: ["{name}调低[o:一点]"]
mover:
  move: ["{name}往{direction}[o:一点]", "把{name}向{direction}调", "{name}往{direction}调到[o:底]"]
  stop: ["{name}停一下", "{name}别动了"]
choice:
  set: ["{name}换成{option}", "把{name}调到{option}", "{name}切换到{option}"]
  next: ["换个{name}", "{name}换一个"]
  "off": ["退出{name}"]
