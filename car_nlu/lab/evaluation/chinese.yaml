# Each English text of the report and of the results workbook, in Chinese.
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

functions: {
  ac_mode: 空调模式, navigation: 导航, map: 地图, route: 路线, place: 地点, music: 音乐, favorites: 收藏, radio: 电台, video: 视频,
  phone: 电话, app: 应用, status: 车辆状态, weather: 天气,
}
