# The common word orders of a request, and the verbs and values that fill them. coverage.py takes every name through each.

# The `zoned` ones are for a function that takes a zone.
orders:
  plain: ["{verb}{name}", "{name}{verb}", "把{name}{verb}"]
  zoned: ["{verb}{zone}{name}", "{zone}{name}{verb}", "{zone}{verb}{name}", "把{zone}的{name}{verb}", "{name}{zone}{verb}", "{verb}{name}{zone}"]
# For an action with a value, which always follows its verb.
with_a_value:
  plain: ["{name}{verb}{value}", "把{name}{verb}{value}"]
  zoned: ["{zone}{name}{verb}{value}", "把{zone}的{name}{verb}{value}", "{name}{zone}{verb}{value}", "{name}{verb}{value}{zone}"]

verbs:
  "on": [打开, 开启, 开一下]
  "off": [关闭, 关掉, 关一下]
  open: [打开, 开一下]
  close: [关闭, 关上]
  up: [调高]
  down: [调低]
  mute: [静音]
verbs_with_a_value:
  set: [调到, 设为, 调成]
  up: [调高]
  down: [调低]
  open: [开到]
  move: [往, 向]

amounts:
  celsius: {set: [二十三度, 24.5度, 最高], step: [一点, 两度]}
  level: {set: [二挡, 3档, 最高], step: [一点, 一挡]}
  percent: {set: [百分之三十, 60%, 一半], step: [一点, 百分之十]}
zones: [主驾, 副驾, 前排, 后排, 左后, 右后, 所有, 我这边, 第三排]
