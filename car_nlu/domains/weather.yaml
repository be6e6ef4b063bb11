# The weather, the air and what to wear. docs/adding-a-function.md explains the keys.

domain: weather
functions:
  weather:
    kind: switch
    actions: [get]
    intents: {get: ask_weather}
    keys: {get: {place: place, time: time}}
    risk: comfort
    examples:
      - weather.get [t:明天][g:苏州]下雨吗 => weather.get place=苏州 time=明天
