# Films, series, shows, cartoons and television. docs/adding-a-function.md explains the keys.

domain: video
functions:
  video:
    kind: switch
    actions: [play, pause, next, previous]
    intents: {play: play_programme, pause: pause_music, next: next_track, previous: previous_track}
    keys: {play: {query: query}}
    ignores: [pause.query]
    verbs: {on: play, off: pause}
    passes_to: [volume]
    risk: comfort
    examples:
      - video.play 我要看[q:西游记] => video.play query=西游记
      - video.next 下一集 => video.next
