# Music and its volume. docs/adding-a-function.md explains the keys.

domain: music
functions:
  music:
    kind: switch
    actions: [play, pause, next, previous]
    intents: {play: music_search_artist_song, pause: pause_music, next: next_track, previous: previous_track}
    keys: {play: {singer: singer, song: song, query: query}}
    verbs: {on: play, off: pause}
    passes_to: [volume]
    risk: comfort
    vss:
      - {name: Vehicle.Cabin.Infotainment.Media.Action, values: {play: PLAY, next: SKIP_FORWARD, previous: SKIP_BACKWARD}}
    examples:
      - music.play 放首[a:周杰伦]的[s:晴天] => music.play singer=周杰伦 song=晴天
      - music.next 下一首 => music.next

  favorites:
    kind: switch
    actions: [add, open, play]
    intents: {add: collect_music, open: open_collect_music, play: play_collect_music}
    passes_to: [music, volume]
    risk: comfort
    examples:
      - favorites.add 收藏这首歌 => favorites.add

  volume:
    kind: level
    names: [音量, 声音, 声, 音响, 音箱, 喇叭, 音乐, 歌, 音, 响度, 扬声器, 媒体, 声量, 声响, 多媒体]
    parts: [多媒体, 歌曲, 播放, 大小, 播放器, 车机, 听歌, 放歌, 级别, 等级]
    actions: [set, up, down, mute, unmute]
    intents: {mute: mute_volume, unmute: unmute_volume}
    unit: [level, percent]
    range: [0, 40]
    eased_by: [music, window, sunroof, fan]
    verbs: {on: unmute, off: mute}
    risk: {ask_when_moving: set over=75}
    vss:
      - {name: Vehicle.Cabin.Infotainment.Media.Volume, span: [0, 100]}
    examples:
      - volume.set [d:音量]调到[o:二十] => volume.set level=20
      - volume.mute 静音 => volume.mute
