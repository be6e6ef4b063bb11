# What people call each column or key, in lower case and without spaces, hyphens or underscores.
text: text utterance utterances sentence sentences query transcript transcription asr asrtext 文本 句子 语句 话术 语料 说法 识别结果 识别文本 用户说法 用户输入 测试语句 原文 内容 转写 转写文本
intents: intent intents label labels 意图 标签 意图标签
markup: markup annotation 标注 标注结果
slots: slots 槽位
expect: expect expected commands expectedcommands 期望 预期 期望结果 预期结果 期望指令 预期指令 期望输出 预期输出 期望命令 预期命令 expectedoutput expectedresult
accept: accept 可接受 其他答案
seat: seat 座位 音区
speed: speed 车速 速度
previous: previous 上一轮 上文
