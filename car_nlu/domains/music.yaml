# Music and its volume. docs/adding-a-function.md explains the keys.

domain: music
functions:
  music:
    kind: switch
    actions: [play, pause, next, previous, forward, rewind, restart]
    intents:
      play: music_search_artist_song
      pause: pause_music
      next: next_track
      previous: previous_track
      forward: seek_forward
      rewind: seek_backward
      restart: restart_track
    keys: {play: {singer: singer, song: song, query: query}, forward: {seconds: offset}, rewind: {seconds: offset}}
    # These are about what is playing, whatever its source is called.
    ignores: [pause.query, forward.query, rewind.query, restart.query]
    alone: {play: [继续], pause: [暂停], next: [下一个, 换一个], previous: [上一个], forward: [快进], rewind: [快退], restart: [再放一遍, 从头播放]}
    verbs: {on: play, off: pause}
    passes_to: [volume]
    risk: comfort
    vss:
      - {name: Vehicle.Cabin.Infotainment.Media.Action, values: {play: PLAY, next: SKIP_FORWARD, previous: SKIP_BACKWARD, forward: FAST_FORWARD, rewind: FAST_BACKWARD}}
    examples:
      - music.play 放首[a:周杰伦]的[s:晴天] => music.play singer=周杰伦 song=晴天
      - music.next 下一首 => music.next
      - music.forward 快进[o:三十秒] => music.forward seconds=30

  favorites:
    kind: switch
    actions: [add, open, play, remove]
    intents: {add: collect_music, open: open_collect_music, play: play_collect_music, remove: uncollect_music}
    ignores: [add.query, remove.query]
    passes_to: [music, volume]
    risk: comfort
    examples:
      - favorites.add 收藏这首歌 => favorites.add

  play_mode:
    kind: choice
    names: [播放模式, 循环, 播放顺序, 音乐]
    hints: [播放, 歌曲]
    parts: [方式, 顺序]
    options:
      repeat_one: [单曲循环, 单曲重复]
      repeat_all: [列表循环, 全部循环]
      shuffle: [随机播放, 随机, 乱序播放]
      sequential: [顺序播放, 按顺序]
    risk: comfort
    examples:
      - play_mode.set [m:单曲循环=repeat_one] => play_mode.set option=repeat_one

  lyrics:
    kind: switch
    names: [歌词]
    parts: [显示, 桌面, 歌曲, 音乐, 字幕, 悬浮, 滚动]
    risk: comfort
    examples:
      - lyrics.on 显示[d:歌词] => lyrics.on

  volume:
    kind: level
    names: [音量, 声音, 声, 音响, 音箱, 音乐, 歌, 音, 响度, 扬声器, 声量, 声响]
    hints: [喇叭, 媒体, 多媒体]
    parts:
      [多媒体, 歌曲, 播放, 大小, 播放器, 车机, 听歌, 放歌, 级别, 等级, 视频, 广播, 电台, 收音机, 新闻, 电视剧, 电影,
       有声书, 蓝牙, fm, 节目, 里]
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
