# What is on the screen. docs/adding-a-function.md explains the keys.

domain: app
functions:
  app:
    kind: switch
    actions: [open, close, home, back]
    intents: {open: open_app, close: close_app, home: show_home_screen, back: go_back}
    keys: {open: {name: name}, close: {name: name}}
    needs: {open: name}
    lead_ins: {open: 打开}
    ignores: [location]
    verbs: {on: open, off: close}
    risk: comfort
    examples:
      - app.open 打开[e:空调设置页面] => app.open name=空调设置页面
      - app.home 回到桌面 => app.home
