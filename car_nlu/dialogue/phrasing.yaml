# The wordings that mean something only after another turn, or with what the app knows. Each is a regular expression
# for normalised text, in which white space is ignored.

# What may open and end a sentence without changing it.
opening: "请问? | 麻烦你? | 帮我们? | 帮忙 | 给我 | 那就? | 就 | 你 | 先 | 快 | 再 | 还是 | [嗯呃啊哦噢哎诶唉喂] | 好[的了]? | 行了?"
closing: "[吧啊呀呗啦了哦哈嘛呢咯喽噻] | 谢谢你? | 一?下 | 好[吗不] | 好不好 | 行[吗不] | 可以吗"

# The same for a profile's phrase, which must not be taken from a report or a question: 你开窗了.
polite_opening: "请你? | 麻烦你? | 你?帮我们? | 帮忙 | 给我 | [嗯呃啊哦噢哎诶唉喂]"
polite_closing: "[吧啊呀呗哦哈嘛噻] | 谢谢你? | 好吗 | 好不好"

# All that a follow-up holds besides its slots, if a model may have taken it for something else.
terse: >-
  [A-Z太还是有点儿些不够过再更又也都就那这么样的得了啦吧啊呀呗哦哈嘛噢嗯哎呦哟唉请帮给我把它稍微一下个丢直接继续着好行算先别要用
  开关闭掉合收起来去上升降退出取消停调弄整搞改换变切成为到回往向朝挪移放拉推加减抬摇满
  高低大小强弱快慢亮暗刺晃眼响轻重浓淡多少前后左右远近烫凉]+
# It asks to switch something on, and does not just follow its name.
switching_on: "[开启放吹刮来用] | 恢复 | [点整打弄]上 | 继续"
# A no goes on to ask for an end.
switching_off: "了把?它?关[掉闭上了吧]*$"
# It ends in a verb that ends something, and nothing describes what.
bare_ending: "[^把将的]*(?:把它)?(?:[关合盖][上掉闭了]|关|[收升摇](?:起来|上去|上来|了)|停[掉了]|[灭熄撤]了)[了吧啊呀呗哈嘛]*"
# It says which way a lock should go.
locking: "[解锁]"
# It takes a window to the end, or to the share that is named.
all_the_way: "[上下起][来去] | 到"
# It is no name, though it follows our question for one.
no_answer: >-
  算了 | 取消 | 退出 | 不[用要去打知想了] | ^[不别没] | 等[一等下会我]? | 稍等 | 想[想一] | 看看 | 再说 | 忘了 | 随便 | 谢 | 什么 | 啥 | 谁 | 哪 | 怎么 | 几点 | 多少 | [吗呢]$
  | ^(?:好的?|行|可以|是的?|对|知道|没事|那个|这个|你好|[嗯呃啊哦喂]+)[了吧啊]?$ | ^(?:帮我|给我)?(?:讲|播放|放一?[首点个]|来一?[首点个段]|打开|关[闭掉]|提醒)
# It gives up on a question of ours.
giving_up: "不[是对] | 算了 | 不.{1,2}了 | 取消 | 再说 | 不用"
# It asks for what another has.
me_too: "[我俺](?:这[边儿里个]?)?的?也"
# How a bare answer must look to be called, if it is none of the app's contacts: a surname first, a relative, or a title last.
a_person: >-
  (?!小[心点声])(?:我们?[的家]?)?(?:
  [小老阿大]?[王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿兰焦俞柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂苗谷盛曲翁冉骆蓝游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳穆司卓古吉缪简项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝诸欧].{0,3}
  | [小老阿大].{1,2} | (.)\1 | .{0,3}(?:[爸妈爹娘爷奶姥婆公哥姐弟妹叔伯舅姑姨婶嫂总工]|儿子|女儿|闺女|媳妇儿?|爱人|宝贝|老板|老师|师傅|经理|主任|医生|领导|同学|司机|客服|物业|先生|女士|保险|家里|公司)
  | [a-z]+ )
# A request outside the catalog that only asks for an answer, and so changes no subject.
asking: "[吗呢]$ | 什么 | 啥 | 几 | 多[少大久远高] | 怎[么样] | 谁 | 哪 | 是不是 | 有没有"

# All that is said in a yes, and in a no.
plain_yes: "嗯?(?:对[的啊呀]?|是[的啊]|好的|确[认定]|没问题|没错|可以|嗯呐)+"
plain_no: "(?:取消|算了|不用了)+吧?"
# A yes that counts though the speaker has talked of something else since the question.
explicit_yes: "确[认定] | 执行 | 同意 | 批准"

# After a seat's heating, a complaint is about the cabin if it has one of these.
cabin: "车[里内上厢] | 屋里 | 空气 | 天气? | 外[面头] | 今天 | 后排 | 前排"
# And one of too little is about the seat only with one of these.
still: "还 | 不够 | 没"

# While something plays, only this may ask for the next colour.
another: "换"
# A request that names its player.
a_player: "首 | 歌 | 曲 | 音乐 | 台 | 频 | 广播 | 收音机 | 集 | 电影 | 电视 | 片 | 媒体"

# What is said about a call, without its opening and closing. A reason may come before it, or after 挂了.
answer: "(?:[^不别没谁等会]*[快紧我就])?(?:要?接(?:[听通]|起来?|一?下|电话|[吧啊了])*)+"
hang_up: "(?:[^别]*[先就了吧我]|把[它电话]+给?)?(?:(?:挂[断掉]?|拒[接绝]|[按摁掐]掉)(?:电话|[吧啊了它])*)+(?:我?[正在]*(?:开车|忙|不方便).*)?"
decline: ".*(?:不[想要用]?|别)接(?:电话|[吧啊了它])*"

# It only asks about the call.
wondering: "接(?:还是)?不接 | 挂不挂 | 要不要 | 怎么 | 咋 | 为什么 | 谁挂 | 吗"
# What may stand before a relative who is a contact.
my: "^[我俺咱]们?[的家]?"

# On a trip, a place is a stop on the way if its name has the first of these, or the words around it the second and not the third.
a_stop: "^(?:下一?个|前[面方]|最近) | (?:服务区|加油站|[充换]电[站桩]|厕所|卫生间|洗手间)$"
on_the_way: "下一?个 | 前[面方] | 最近 | 顺[路便道] | 先[去到] | [一去]趟 | [去到]一下 | 途[中经] | 路[过上]"
instead: "改 | 换[成到去个] | 不去 | 目的地 | 终点 | 直接"
# On a trip, it asks for a stop, though a model may take it for talk.
pulling_in: "[^不别没他她]*[去到进](?:下一?个|前[面方]的?).{2,6}"

# What may stand around a label on the screen.
before_a_label: "我?[要想]?(?:选择?|点击?|打开|进入|查看|看|听|播放?|放|去|导航[到去]?|打给)?"
# After one of these, a part of a label is a name of its own.
a_new_request: "导航 | 放 | 播 | 听 | 看 | 打开 | 打给"
after_a_label: "(?:的?[那这](?:个|家|首|条|项))?"
# What picks from a list with no number. Each has one of the first.
picking: "[页翻批] | 最[近便低高好]"
next_page: "[翻看换到]*(?:下一?页|后一页|[往向][后下]翻一?页?|翻一?页|换一[批页])(?:看看|瞅瞅)?"
previous_page: "[翻看换到返回]*(?:上一?页|前一页|[往向][前上回]翻一?页?)(?:看看|瞅瞅)?"
nearest: "(?:离[我这]们?[里儿]?|距离)?最近的?一?[个家]?"
cheapest: "(?:最便宜|价格最低)的?一?[个家]?"
best_rated: "(?:评分最高|评价最好|口碑最好)的?一?[个家]?"
