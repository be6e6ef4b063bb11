# Stations, news, stories, audiobooks and comedy. docs/adding-a-function.md explains the keys.

domain: radio
functions:
  radio:
    kind: switch
    actions: [play, pause, next, previous]
    intents: {play: play_programme, pause: pause_music, next: next_track, previous: previous_track}
    keys: {play: {query: query, frequency: offset}}
    ignores: [pause.query]
    verbs: {on: play, off: pause}
    passes_to: [volume]
    risk: comfort
    examples:
      - radio.play 调频[o:九十七点四] => radio.play frequency=97.4
      - radio.next 换个台 => radio.next
