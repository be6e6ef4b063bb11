# Each English text of the report, the results workbook and `review`, in Chinese.
result: 结果
actual: 实际指令
why: 原因
model: 模型
passed: 通过
miss: 未通过
wrong actuation: 误操作
known failure: 已知问题
known failure that now passes: 已知问题，现已通过
unchecked: 未检查

exact: 完全正确
false accept: 误接受
intent accuracy: 意图准确率
overall accuracy: 整体准确率
intent F1: 意图 F1
slot F1: 槽位 F1
frame accuracy: 语义框架准确率
frame intents: 框架意图准确率
value F1: 槽值 F1
"{} rows, {} missed. Answered by {} on {}. Intervals are at 95%.": 共 {} 条，{} 条未通过。模型为 {}，日期为 {}。区间的置信度为 95%。
"{:.1f} to {:.1f}": "{:.1f} 至 {:.1f}"
Functions: 功能
Slots: 槽位
A command counts as found only if all of it is right.: 一条指令须完全正确才算命中。
A span counts as found only if its name and both its edges are right.: 一个片段须名称和两端都正确才算命中。
Expected: 期望
Found: 实际
Precision: 精确率
Recall: 召回率
Confusion: 混淆矩阵
Expected down the side, found along the top. A row that has only intents is counted by those.: 纵向为期望，横向为实际。只标了意图的语句按意图统计。
none: 无
Confidence: 置信度
Rows by their least sure clause. Heights are square roots.: 按每条语句中置信度最低的分句统计。高度取平方根。
Misses: 未通过的语句
Search text, commands, slots or reasons: 搜索文本、指令、槽位或原因
Row: 位置
character error rate: 字错误率
"misses caused by the recogniser {}, by car-nlu {}": 语音识别导致 {} 条，car-nlu 导致 {} 条
cause: 原因
recogniser: 语音识别
car-nlu: car-nlu

functions: {
  ac_mode: 空调模式, navigation: 导航, map: 地图, route: 路线, place: 地点, music: 音乐, favorites: 收藏, radio: 电台, video: 视频,
  phone: 电话, app: 应用, status: 车辆状态, weather: 天气,
}

# review. A message that is raised elsewhere is known by its words around each {}.
"[Enter] accept  [f]ix  [s]kip  [u]ndo  [q]uit  [h]elp > ": "[回车] 接受  [f] 修改  [s] 跳过  [u] 撤销  [q] 退出  [h] 帮助 > "
"markup > ": "标注 > "
"{} saved, {} to go": 已保存 {} 条，还剩 {} 条
"{}: {} rows; {} to go": "{}：共 {} 条，还剩 {} 条"
"{} comes again; only its first row is reviewed": "{} 重复出现，只审核第一条"
confidence: 置信度
count: 次数
previous: 上一轮
no command: 无指令
no intents: 无意图
saved: 已保存
not saved: 未保存
"A clause is a label, a space and its words. Put ; between clauses. A slot is [mark:words] or [mark:words=value].": 每个分句写作：标签、空格、原文。分句之间用 ; 隔开。槽位写作 [标记:文字] 或 [标记:文字=取值]，用中文括号和冒号也可以。
"A number takes that person's labels. An empty fix changes nothing. docs/guideline.zh.md explains each label.": 输入数字即采用对应人员的标注。修改时留空则不作改动。各标签的说明见 docs/guideline.zh.md。
'that spells "{}"; the text itself must stay as it is': 这样写出的是“{}”，原文不能改动
it has no labels to accept; fix it or skip it: 这一条还没有标注，请修改或跳过
'unknown {} "{}"; did you mean {}? If it is one of yours, start with --new': 没有 {}“{}”，是否想写 {}？如果是自定义标签，请在启动时加 --new
'unknown {} "{}"; if it is one of yours, start with --new': 没有 {}“{}”。如果是自定义标签，请在启动时加 --new
'"{}" has no action "{}"; it has {}': “{}”没有动作“{}”，可用的有 {}
'"{}" is not a label such as window.open': “{}”不是标签，标签形如 window.open
'"{}" is not a label, a space and a text': “{}”应写作：标签、空格、原文
'"{}" has a slot that is not of the form [mark:text] or [mark:text=value]': “{}”中的槽位应写作 [标记:文字] 或 [标记:文字=取值]
'unknown slot mark in "{}"': “{}”中的槽位标记不存在
'{} "{}" takes one of the values {}': "{}“{}”的取值只能是 {}"
'{} "{}" takes no value': "{}“{}”不带取值"
'unknown {} "{}"': 没有 {}“{}”
