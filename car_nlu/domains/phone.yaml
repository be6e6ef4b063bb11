# Calls. docs/adding-a-function.md explains the keys.

domain: phone
functions:
  phone:
    kind: switch
    actions: [call, answer, hang_up, redial]
    intents: {call: make_call, answer: answer_call, hang_up: end_call, redial: redial}
    keys: {call: {contact: contact, number: number}}
    needs: {call: [contact, number]}
    lead_ins: {call: 打电话给}
    verbs: {off: hang_up}
    risk: comfort
    examples:
      - phone.call 给[c:老婆]打电话 => phone.call contact=老婆
      - phone.call 拨打[k:幺零零八六] => phone.call number=10086
      - phone.hang_up 挂断电话 => phone.hang_up

  call_volume:
    kind: level
    called: 通话音量
    hints: [通话, 电话, 对方, 听筒, 打电话, 免提]
    parts: [音量, 声音, 声, 蓝牙, 大小, 说话, 时, 中, 里, 手机, 语音, 响度, 静音]
    actions: [set, up, down, mute, unmute]
    intents: {mute: mute_volume, unmute: unmute_volume}
    unit: [level, percent]
    range: [0, 40]
    verbs: {on: unmute, off: mute}
    takes_over: [volume]
    risk: {ask_when_moving: set over=75}
    examples:
      - call_volume.up [d:通话音量]大[o:一点] => call_volume.up
