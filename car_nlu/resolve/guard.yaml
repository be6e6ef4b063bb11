# The guard's words and rules. Each value is a regular expression, in which white space is ignored and {name} stands
# for an entry of `words`. Text is normalised, and so lower-case.
#
# A rule is matched against a clause's outline: its text with a capital for each thing that the model accounted for.
#   D a device   M a mode   L a zone   X an excluded zone   U a zone that the model can only have guessed
#   O an amount   N a title, a place or another name
#   A a verb that asks for the action that was read   Z one that asks for its opposite   V any other verb
#   ! a negation. With its verb it becomes P for A, Q for Z and W for V.
#   _ an idiom
# So 别把主驾车窗打开, read as window.open, is 把LDP.

words:
  # What only looks like a negation, a verb, a zone or a number.
  idiom: >-
    能不能 | 可不可以 | 可唔可以 | 要不(?!要) | 不如 | 不妨 | 不好意思 | 不得不 | 不能不 | 不(?=够) | 不然 | 不过 | 不管 | 差不多 | 唔该
    | [受忍看听睡]不[了住见清到着] | (?:别|不要)(?:忘[了记]?|客气|犹豫|磨蹭|愣着|废话) | 还不(?:快|赶紧) | 何不 | 不小心 | 不是是
    | (?:[好行成中]不[好行成中]|好吗|行吗|可以[吗不]|好不|行不|好唔好)[啊呀]?$ | 不对 | 不{2,}(?:是|对)? | 不(?=[LO]) | ^[啊哦噢呃哎嗯]*不(?=[DM][^了]*$)
    | [就还咋么]不能?(?=.*[吗嘛啊呀呢]$) | 再不 | 哪能不 | 不(?=还是|就|应该是) | 是不是(?=可以|该|能) | 不麻烦 | 不急
    | [撕腾拉推进搁摸找够拿装出回走说]不[开下去动着到上了清] | (?<=[开解])(?:个|一?下|了)?锁(?!定) | (?<=的)锁(?![定上住]) | (?<=[解消撤])除
    | [特分级告区类]别 | 别[的人处] | [仪列图]表 | 表[示现演] | [黑明]白 | 猫咪 | 妈咪
    | 不(?=一样) | (?<=一[个扇])不[落漏剩] | 别(?=[漏落]了) | 劳[您你]?驾
    | 开[关始心会] | 离开 | 开车(?![窗门灯锁头尾]) | 关[于系心键] | 没关系 | 停[车稳] | 了解 | 解[决释] | 合适 | 适合 | 空调(?![高低大小到])
    | [然最随]后 | [目提当眼]前 | [OM]左右 | 千万 | 十分(?!钟|之) | 半[天夜路] | [一两]下 | [二两俩][个位]人
    | (?<=L)那一?[边侧头] | 收[藏音听]
  negation: >-
    (?:谁|没有?人?|不是)[让叫要喊说]你? | 不[要用必准许能得想让该是可会]以? | 不需要? | 不应该? | 不希望 | 不(?:打算|方便|放心|建议|喜欢|[愿乐]意|宜) | (?<!用)不习惯 | 不同意 | [无毋][需须] | 没有?必要 | [用犯]不[着上] | 难道 | 凭[啥什]么? | 干[嘛吗啥] | [哪怎]么?能 | 你敢 | 才不 | 与其 | (?:本来|原本|本)(?:想|打算|要) | 差点儿? | 少(?=[给开关动]) | [禁严][止禁] | 勿 | 别 | 甭 | 莫 | [避躲]开(?=.?[LM])
    | [步布部补捕][要药用能许准想] | [憋鳖瘪蹩崩蹦绷磨末墨沫摸步布](?=再?[打开关解升降]) | 唔[好使要准洗系]? | 咪住? | [母毋]汤 | (?<![书钱背红面皮提把的个])包(?=[开关吹]) | [覅嫑甮] | (?<![小大])[表白](?=打?[开关]) | (?<![a-z])(?:no)+(?![a-z]) | 不 | 取消 | 撤[销回] | 放弃 | 拒绝 | 避免 | 防止 | 休[要想]
    | (?:停止|暂停|[中终]止|^止)(?={verb}) | 哪个[让叫喊]你
  # Negations that stay in the outline, before their mark.
  kept: "取消 | 停止 | 暂停 | 不是"
  ceasing: "取消 | [AZ]止 | 暂[AZ]"
  verb: "[打开启展敞掀弹翘关闭合闩熄灭停断折叠收升降摇放落拉调动锁解切换设吹闪刮播静加减抬推滑盖遮掩郁扣封卷挪缩摁扯铺倾斜拢]"
  # What may stand between a word and the verb that it governs.
  reach: "(?:[DMLO给帮替我你它佢把将也都就先再还又才能要可以随便乱老总是一直朝向对着用急忙立刻全的这那么轻易擅自样]|个(?!D)|往[上下里外]?|去(?<![进出上下回过]去)|马上){0,10}?"
  # What may stand between a verb and its device.
  beside: "[L给帮我它把也都就先再一下个了掉上起来去的这那全部_]*"
  ending: "[了啦喇咯吧啊呀哦哈嘛呗呢的]*$"
  polite: "能 | 可以 | 可否 | 帮 | 请 | 麻烦 | 方便 | 劳驾 | 给我"
  how: "怎么样? | 怎样 | 如何 | 咋个?样? | [啷郎朗]个 | [点O]样 | 点解 | 在?哪[里儿]? | 边度 | 为[什啥何]么? | 是否 | 是不是!? | 有没有 | (?:什么|啥|哪种)(?:时候|情况下?)(?:应?该|需要)?"
  number: '(?:[\d二两三四五六七八九十百半½⅓⅔¼¾] | 一(?=[挡档度级格半成分百]))[\d一二两三四五六七八九十百点.]*'
  span_of_time: "(?:分钟?|秒钟?|个?半?小时|个?钟头|刻钟|min[a-z]*|sec[a-z]*|[smh]|km|公里|米)"
  seat: "[主副正]驾驶?[位座]? | 驾驶[位座员] | 司机 | 第?[前后中一二三四五六七\\d]排 | [前后]座"
  # A zone that is only described has one of these, or else nothing in it says where it is.
  anchor: "^(?!.*对面).*(?:[左右前后主副付正排我俺司驶全都所整四每其别剩余两俩双各统通律一二三中咱\\d]|车[头尾屁]|开车|乘客|大家|老板|方向盘)"
  zone: "{seat} | [左右][前后]?[边侧面方]? | [前后][边面] | 对面 | 那一?[边侧头] | 另一[边侧扇] | 另外[一那][边侧扇个] | 旁边 | 隔壁 | 中间"
  # A clause that is read with the one before, if that has its target.
  completion: "O | [a-z]{1,2} | [改换变切调]+[成为到]M.*"
  quitting: "解 | 脱 | 离 | 摘 | 作罢 | 到这 | 退 | 撤 | 歇 | 休 | 结束 | 终 | 止 | 掐 | 去 | 除 | 禁 | 消 | 黑 | 息 | 掉 | 算了 | 免 | 够了 | 没 | 下 | 拜拜 | 隐 | 藏 | 恢复 | 回 | 拔 | 失效 | 待机 | 睡 | off | 行了 | 好了 | 可以了"
  # What can stand for a verb.
  hint: "[上下][来去] | 起来 | [通透换散][透点个_]?[风气] | 缝 | 严 | 撤 | 挡[住上_] | 弄 | 来[一个点] | 露 | 伸 | [上下](?:_|个?D) | 下$ | 往[上下] | (?<!所)[上]$ | D[_着] | [带按][上_] | 保险"
  # How a clause begins that takes back the one before.
  retraction: "[啊哦噢呃哎嗯诶]*(?:不对|不不|唔系|不是(?!.*吗|.*[DM]|{verb})|no|[说讲搞弄]?错了|口误|嘴瓢|撤回|(?:不过|但是?)[要得先]?等|反了|当我没说|开玩笑|逗你|骗你|才怪|收回|{too_much}.{0,3}[改换调][成到为]O)"
  # How one begins that asks for something else after all.
  after_all: "(?:[啊哦噢呃哎嗯诶] | 等等 | 算了)*还是.*(?:吧|好了)"
  # Between two verbs, words that take the first back.
  rethinking: "不[对是] | [啊哦噢呃哎诶]不 | 错了 | 还是 | 算了"
  # Two amounts of the climate, each before its name. No name comes before the first, and the last begins nothing more.
  amounts_first: >-
    (?:^|空调)[^温风]*? ({climate_amount})的?({climate_name}) {joint}? ({climate_amount})的?({climate_name})
    (?![量速力向口对朝往同都也]|{climate_amount}|{verb})
  climate_amount: "最[大小高低强弱] | {number}[度挡档级]"
  climate_name: "温度 | 风[量速力]?"
  # After an amount, words that show it to be what is wrong now, and not what is asked for.
  too_much: "(?:还是|[也就都]|实在是?)?(?:太|有一?点|不够)."
  # With no amount, this 再 means "again", and not "further".
  once_more: "再(?:把.{1,6}?)?给?我?(?:打开|关[上掉闭了]|合上){ending}"
  # How a clause begins that only narrows the one before to a zone.
  narrowing: "(?!.*也)(?:[就只光单] | 对(?![了面]) | 我(?:[是的想]?说|要的是) | (?!.*(?:[DMO再还都]|{joint}|然后|同时|一[起样块])).*L(?:[面边]|挡风)?(?:的|那[个扇边])(?:就[行好]|就可以)?{ending})"
  # In a clause and the next, parted by a semicolon, 除了 means "besides", unless the utterance speaks of the rest.
  besides: "^[^;]*除了[^;]+(?:也 | ;[^;]*[也再还])"
  # In one clause, or in two that a semicolon parts, a question of which it is.
  alternatives: "^(?!.*(?:[都也吧]|不[管论]|无论)).*(?<![不还但可就])是[^;]{0,3}[DLMO][^;]{0,3};?还是[^;]{0,3};?[DLMO]"
  other_than: "除了 | [以之]外"
  the_rest: "其[他它余] | 别的 | 剩 | [都全均] | 所有 | 一律 | 统统"
  # Two clauses, parted by a semicolon, whose names touch and which have one verb between them.
  one_name: "(?!.*{joint}|.*O)(?: .*D;[DM](?!.*{verb}).* | (?!.*{verb}.*;).*(?:D|M模式);[DM].* )"
  # A clause that only names a device, in the place of a vaguer one before it.
  instead: "(?:就?是)?(?:那个)?L?D(?:的|就(?:[行好够]|可以)){ending}"
  # How a clause begins that may be the value of a setting before it.
  only: "[只仅]"
  all_the_way: "L的?D?全部?{verb}"
  sparing: "除外 | 例外 | 保留 | 留着 | 照旧"
  leaving_out: "除[了开去]"
  left_out: "(?:就|但是?|不过)?(?:除了)?X的?D?的?(?:除外|例外|[以之]外)?{ending}"
  no_amount: "只?[剩留]下? | [中行好成]不[中行好成] | [这那]么 | [嗯呃啊哦]+"
  # Before 一挡, words that make it "that level", and not the first.
  pointing: "(?:[这那]|最[大小高低强弱快慢浓淡亮暗]的?|中间的?)$"
  # After 我这, words that show it to be no zone.
  of_oneself: "[身辈] | 把(?:老|年纪|岁数|骨头)"
  briefly: "一[下哈]"
  of_that: "(?:的|部分|[这那][个种]|方向|模式)+D"
  # How a clause begins whose zone may be that of the clause before.
  leading_zone: "(?:L|{seat}|所有|[左右][前后]|我这边)(?![屏的])"
  trailing_zone: "L的把?(?:{verb}+[上下高低大小]?D|D(?<=把D))"
  # A clause after which the words are a message's or a note's, and how one begins that is neither any more.
  dictating: "(?:[发回].*(?:短信|微信|消息|信息)|留言|回复).*(?:告诉|说|讲|内容) | ^(?:帮我)?回复 | [记写加建].*(?:备忘|便签) | 转告 | 记一[条下笔] | 提醒我$"
  quoting: "(?:[那这]一?句|歌词是?|名字叫|歌名叫?|歌叫)$"
  moving_on: "然后 | 另外 | 顺便 | 对了 | 并 | 同时 | 还有"
  switching: "[开关] | 启[用动] | 停[用掉]"
  apart: "独立 | 各[调V]各 | (?:单独|分别|分开)(?:V|控制)"
  # A clause that only says how a device should be, with no verb, and perhaps why.
  remark: "(?:[^A-Z]*L)?的?D[再也稍微]*[大小高低强弱]?O[^A-Z]*"
  # How an overheard clause must begin, if it names a song, a place or the like. People say 去某地 to each other.
  plain_request: >-
    (?:.{0,4}(?:{polite}|我想|我要|我们要)[你我们给帮忙]*|[嗯那就再]|然后再?|你好.{0,2})?
    (?:(?:播放?|[放来唱点换](?:一?[首个段曲点些下]|N)|[听看]|收听|导航|带我|送我|搜索?|查?找|打开|关闭|退出|呼叫|拨打|打给|打个?电话|途经|添加|删除|附近)[^N]{0,6}N? | 给N[打拨回] | 把N)
    | .{0,4}我[想要][去吃到回]N
  # A contact that is only pointed at.
  pronoun: "[他她它]们?(?:的.*)?$ | [这那][个位人]"
  # Words of a sentence that explains, recalls or compares, and those that show a request to be in it all the same.
  talking: >-
    是(?:为了|因为) | 原[来先](?![的那]) | 难[怪得] | 多亏 | [居竟]然 | 以为 | 何必 | 不见得 | [向从]来 | 即使 | 就算 | 照样 | 不等于 | 为啥 | 有必要 | 越.{1,6}越
    | 来着$ | {verb}着呢 | {verb}起来(?:像|比|挺|真|确实) | [DM]一{verb}.*就 | {verb}.*容易 | 只能{verb} | [DM]得用手
    | 说白了 | 反而 | 当年 | 讲究 | 靠的是 | 比(?:一般|普通|别的|其[他它]) | (?:{verb}[DM] | [DM]{verb}+(?:起来)?)就是(?![了OLDM])..
  someone: "[他她]们? | 儿子 | 女儿 | 闺女 | 孩子 | 小孩 | 宝宝 | 老[婆公] | 媳妇 | [爸妈] | 有人 | (?:不知道)?谁"
  other_car: "(?:[前后货卡客轿警大] | 出租 | 公交 | [那有]一?辆 | (?:L|[前后对]面|旁边|路边)的?)车 | 人家 | 别人"
  asking: "[帮请把将让] | 给[我它] | 麻烦 | 赶[紧快] | [吧呗]$ | 一下 | 还是 | {verb}+[了掉上]?$"
  # What only a setting has, and never a move that is made now.
  setting: "灵敏度 | 默认 | 延[时迟] | 时长 | 字[号体] | (?:对比|饱和)度 | 色温 | 提示音 | 记忆 | 定个?时 | 记[成为作] | (?:[以今往]后|每[回次])都"
  # A function that is called by when it acts: 进隧道就切内循环的那个开关.
  triggered: "(?:(?<=[^那你我了])就|的时候|[以之]后再?)[^A-Z]?{verb}.*的(?:[这那]一?[个项])?(?:功能|设[置定]|选项|开关)"
  # What has lights, locks and sounds of its own.
  compartment: "[前后]备[箱厢] | 行李[箱厢] | 尾[门箱] | 手套箱 | 扶手箱 | 储物[箱盒格] | 冰箱 | 充电[口枪] | 化妆镜 | 遮阳板 | 脚窝 | 车牌"
  joint: "和 | 跟 | 与 | 以?及 | 还有 | 连同"
  # How a clause ends that a question mark makes a question of.
  state: "[了着]$"
  scene: "[有没怕睡坐太很] | 的?(?:人|孩子)"
  # What may stand between two zones that are both meant.
  between_zones: "(?:{joint}|[DOAV的也都还再同时一起两俩这那个扇位置座椅边侧儿块处里上面排驶挡把给帮我连带同加并且或者然后接着顺便就是啊呀哦吧呢嗯呃啦了,_]|包括)*"
  exception: "除[了开去掉非] | 除外 | [以之]外 | 例外 | !包[括含] | ![含算] | 跳过 | 略过 | 排除 | 只[留剩](?!下?O) | 就留(?=着?L) | 非[L主副驾前后] | 除[AZV]?[LD]"

  # For a target whose verb decides. 关闭锁定 and 开启上锁 are about the locking, and are left to the model.
  lock: "^[^定]*锁(?!定)"
  locking: "(?:[上落解开闭反]锁 | 锁定 | ^锁车)$"
  only_locking: "[把给]?[LD的]*(?:[解上落]锁|锁[上车]?)[LD的]*"
  locked_thing: "车?[门窗]户?"
  only_moving: "[请帮给我把将LD的]*打?[开关][闭上掉启]?[一下了吧LD的]*"
  on_a_lock: "(?P<verb>[开关])[闭启返埋咗]?一?{beside}(?:D的?锁|D|锁)(?![的上定]) | D的?锁?{beside}[打整弄弹]?(?P<last>[开关])(?![着了]?的|[着关始])"

  # All that is said in a plain cry for help.
  emergency: "(?:[哎啊呀哦喂快了啦的我们这]|来人|有人)*(?:(?:救命|救救我|救人|出车祸|出事故|撞车|撞人|翻车|车?着火|车?起火|sos)[哎啊呀哦快了啦们]*)+"

  # Enough anywhere in a clause that asks for none of our functions.
  in_distress: "救命(?![恩稻钱]|.*太) | 喘不[上过]来?气 | 有人抢劫 | 救救[我他她] | (?:我|咱)们?(?:的车|这里?|刚刚?)?(?:出了?(?:车祸|事故)|撞[车人]了|翻车了|被撞) | 车子?(?:着|起)火 | [快帮请].{0,2}(?:报警(?![音声灯器])|叫?救护车)"

  # For `stop`, on the text itself.
  halt: >-
    (?<![不别雨车雪风歌])(?<!不[要能用许准])(?<!唔好)(?<![门路]口)(?<![路靠]边)停(?![车稳好靠放电产用运]|在[路车楼地门树]|[^下住止一]{0,3}(?:路边|车位|底下))
    | [中终]止 | ^止 | 打住 | [住收罢]手 | (?<!现)(?:还|正|一直|自己)?在(?:往[上下]|[关升夹挤](?![着系键])) | [定刹站稳]住 | 定在 | stop | hold | [亭婷廷挺听](?:下|住|止|一下){ending} | 快[亭婷廷挺听]{ending}
    | {dont}(?:{further}?{travel}|{further}(?:{verb}|[上下][来去]))[了啦咯喇] | ^{dont}动$ | {dont}{further}{travel}(?!着)
    | (?:到|在|就)这(?:[儿里边样点]|么[大高多宽]|个?位置)?(?:吧|就(?:[行好够]|可以|ok)|为止|[刚正]好|[行好够]了|可以了) | (?<![不受])够了
  dont: "[别莫甭] | 不[要能用] | 唔好"
  further: "(?:继续|再|[往向][上下里外前后])+"
  travel: "[升降落摇动合关抬滑走推郁]"
  body: "手 | 头(?![上顶]) | 指 | 脚 | 腿 | 胳膊 | 脖 | 脑 | 肩 | 腰 | 脸 | 耳 | 臂 | 尾巴 | 爪 | 人 | 孩 | 婴 | 娃 | 宝 | 我 | 他 | 她 | 狗 | 猫"
  caught: >-
    (?<![发票文件藏肉防])夹(?:[到住着了死紧坏伤疼痛亲咗倒在进]|{body}) | 被.{0,8}[夹卡挤压咬卷绞掩轧勒砸] | 给[夹挤掩](?!上) | [挤卡压咬掩]手 | 把.{1,4}[夹卡挤压掩][了住着]
    | (?<!太)[卡挤压咬卷绞掩轧勒砸撞碰磕][到住着了牢亲][^最]{0,3}(?:{body}|东西|[车包带子]了) | (?:{body}|发).{0,3}[卡挤卷绞轧勒][到住着在进了]
  # Beside a request to close, these are enough.
  hurt: >-
    (?:手|指头?|脑袋|脖子|胳膊|头发|脚)(?:[还在搭伸卡被抽别]|没[拿收缩]) | (?:我|他|她|孩子|宝宝|娃)的(?:手(?![机套])|头|脚) | 手指 | 到手
    | (?:好|手|啊|^)[疼痛] | [疼痛]死 | 救命 | [卡压挤][着住]
  # After a cry, a request to free what is caught.
  release: "[开降]"
  # A cry that names nothing.
  bare_cry: "{filler}*夹[到住着]?(?:我的?)?(?:手指?|头|脚|孩子|人){filler}*"
  # It has not happened.
  beware: "[小当]心 | 注意 | 留[神意心]"
  feared: "(?:别|不要|莫|小心|当心|注意|怕|防止?|免得|以免|避免|省得|没有?|不会?|容易)(?:[让把被给会再][^了]{0,4})?(?=[夹卡挤压咬卷绞掩轧勒砸撞碰磕被])."
  # Words that hold a moving part's name and are none.
  no_part: "(?<=[^车窗尾侧滑动背移中前后左右排驾驶边的个扇被把让给关开合止停啊呀哎在进])门 | 门[口票店前诊]"
  # A stop that is only talked about.
  not_now: "{how} | 吗 | [夹卡挤压停]过 | 上[次回个] | 昨 | 以前 | 那[次回天] | 如果 | 要是 | 万一 | 的时候 | 功能 | {setting}"
  # A stop that only says where a move ends: 降到一半停住.
  at_an_amount: "O(?:的?(?:位置|地方|时候)|[处时后就再])*[AZV] | O.{0,3}够了 | 定在O"
  pause: ".*暂停.*"
  # Just after something has moved, it is enough that a clause begins with a stop.
  outcry: "[哎啊呀哦喂诶唉快赶紧先好行了]*(?:{halt})"
  # A clause that is only a name, and so belongs with the next.
  bare: "[把让叫请将的LD]+{verb}*"
  # A clause that ends in a name, and has no verb, no amount and no word that shares another's.
  lone_name: "(?!.*(?:{verb}|{joint}))[^A-Z]*D"
  # What is left of a clause that is nothing but a stop.
  filler: "[哎啊呀哦喂诶唉快赶紧先给我你它佢让一下来住止暂了吧啦等马上立刻疼痛救命好够行可以就别停]"

# The verbs that ask for each action, where a target has no `said` of its own.
said:
  "on": &starts "[开启吹闪刮放摇] | 打$"
  "off": &ends "[关闭合闩熄灭停断]"
  open: "[开启展敞掀弹解]"
  close: "[关闭合闩折叠] | (?<![解开])锁"
  play: "[开播放]"
  pause: *ends
  start: *starts
  stop: *ends
  unmute: "[开启]"
  mute: "[关闭熄停静]"
opposites: {"on": "off", open: close, play: pause, start: stop, unmute: mute}

# The first rule that matches gives its reason, unless `unless` matches too.
#   why   what it hears, for an explanation
#   for   the requests that it is about, any of: a domain; `ending`, which switches off or shuts; `stepping`, which is up or
#         down; `lid`, a kind; `levelled` and `zoned`, whose target takes an amount or a zone;
#         `lock`, whose verb decides; `reply`;
#         `complaint`; `one_zone`, whose zones are all the same; an action, alone or after its target
#   not   those that it is not about
#   as_spoken   it reads the clause's own verbs and negations, with capitals for the slots alone
rules:
  - {reason: question, why: a question, for: [reply], match: "[吗么呢]$ | 什么 | 啥 | 怎 | 是否 | 没有?$"}
  - {reason: unsure, why: a reservation, for: [reply], match: "[!PQW] | 等 | 再说 | 想想 | 考虑"}

  - {reason: exception, why: an exception that names no zone, for: [vehicle], match: "{exception}", unless: X}

  - {reason: unsure, why: nothing that leaves its zone out, for: [vehicle], match: X, unless: "{exception} | [!PQW留保除外余其别剩免只就] | 维持 | 照旧"}
  - {reason: prohibition, why: that the rest is to stay as it is, for: [vehicle], match: "X.*L的?D?都?(?:W|!动)"}
  - {reason: unsure, why: a zone that is included and read as left out, for: [vehicle], match: "(?<!!)(?:包[括含]|连同)X"}

  - {reason: unsure, why: a zone that the model can only have guessed, for: [vehicle, levelled], match: U}

  # 别开窗; but 别全开，开一半.
  - {reason: prohibition, why: a forbidden verb, match: "P{beside}[DMN]", unless: "P.*[AV].{0,2}O"}
  - {reason: prohibition, why: a forbidden verb, match: P, unless: "[AV]{beside}[DMN] | [DM]{beside}[AV] | P.*[AV].{0,2}O"}
  # Only a forbidden verb is left. 别吹了 and 别开着 ask for an end, and 别调那么高 for a step.
  - {reason: prohibition, why: a forbidden verb, not: [ending, stepping, unmute], match: "^[^AV]*[QW][^AV]*$"}
  - {reason: prohibition, why: a forbidden move, for: [move], not: [complaint], match: "^[^V]*W[^往向朝]*$", unless: "太 | [这那]么"}
  - {reason: prohibition, why: a forbidden step, for: [stepping], not: [complaint], match: "^[^AV]*W[^AV]*$", unless: "太 | [这那]么"}
  - {reason: prohibition, why: a forbidden verb, for: [ending, unmute], match: "^[^AV]*[QW][^AV]*$", unless: "Q.*[了着啦咯喇咧] | [再着老直].*Q | 着$ | {ceasing}"}
  - {reason: prohibition, why: a forbidden verb, for: [lid], match: "^[^AV]*Q[^AV]*$", unless: "Q着 | [老直].*Q"}
  # 不要内循环 and 不是主驾的.
  - {reason: prohibition, why: a device or value that is not wanted, for: [vehicle, levelled], not: [ending, stepping], match: "!{reach}[DMLO]", unless: "!.*[DMLO].*[AV]"}
  - {reason: prohibition, why: a value that is not wanted, for: [set, "on"], not: [complaint], match: "^[^AV]*!用?M了"}
  - {reason: prohibition, why: a device or value that is denied, for: [vehicle, levelled], match: "不是!{reach}(?:[DMLO]|{zone})"}
  - {reason: prohibition, why: a wish to leave it as it is, for: [vehicle], not: [complaint], match: "^[^AZV]*[DL]的?(?:就|都)?(?:留着|保留|照旧|保持(?:原|现状|[!W])|!变)"}
  - {reason: prohibition, why: a forbidden call, for: [call], match: "!{reach}打给?N"}
  - {reason: prohibition, why: a place that is not wanted, for: [go], match: "^[^N]*![再想]?去N{ending}"}
  - {reason: prohibition, why: a stop that is not wanted, for: [go], match: "(?:![再想]?(?:[经路]过|途[经径]|走)|绕[AZV过]|避[AZV])N"}
  - {reason: report, why: someone else's wish, for: [call, redial], match: "^.+[让叫催]我"}
  # 开窗就免了.
  - {reason: prohibition, why: a request that is waved off, not: [ending, stepping], match: "[AVDMLO]{beside}(?:就|还是|先|暂时)? (?:! | 免了 | 算了 | 才怪){ending}"}
  - {reason: prohibition, why: a request that is waved off, for: [ending], match: "(?:[AD]{beside}(?:就|还是) (?:! | 免了 | 算了) | 才怪){ending}"}
  - {reason: prohibition, why: a request that is ruled out, for: [vehicle], not: [complaint], match: "[AV]{beside}[DM]?(?:[可是那就]|绝对|肯定|万万|坚决)+(?:!|P)(?:[行好成妥]|合适|允许)?{ending} | [AVDM]!(?:[行成妥]|允许|_){ending}"}
  - {reason: prohibition, why: a remark against it, for: [vehicle], not: [complaint, ending, stepping], match: "^[^AV]*A{beside}[DM]{beside}(?:会|[太很挺]|有点)?(?:!太?(?:安全|舒服|好)|危险){ending}"}
  - {reason: prohibition, why: a scornful question, for: [vehicle], not: [complaint], match: "A(?:个?[啥屁鬼毛]|什么)的?[LDM] | [AD]{beside}(?:[干做搞][啥什嘛]么?|!){ending}(?<=[啥么嘛啊呀])"}
  - {reason: prohibition, why: a scornful question, for: [vehicle], match: "[除吹开关][啥屁] | [AV]{beside}(?:没门|想都!|休想|做梦) | [这那]么.{1,3}还[AV]"}
  # It is taken back at the end, or in the middle.
  - {reason: prohibition, why: a request that is taken back, for: [vehicle], not: [complaint], match: "A.*P{beside}{ending} | A{beside}[DM]?{beside}!+{ending} | LA_O", unless: "[了吧掉]!{ending}"}
  # 解除蓝牙的禁用 asks for no end.
  - reason: unsure
    why: an end that is itself undone
    for: [ending]
    as_spoken: true
    match: "(?:解除|取消|撤销)[对LD的]*(?:禁用|停用|[熄息]灭?|关闭|折叠|收起|静音)(?![吧啊了掉它]) | (?:禁用|[熄息]D)(?:解除|取消)"
  - reason: prohibition
    why: a wish to leave it as it is
    for: [vehicle]
    not: [complaint]
    as_spoken: true
    match: "[DM](?:予以保留|随它|[就还][这那]样(?![吧的子]?{verb})|保持L)"
    unless: "{verb}.*[DM] | [DM].*{verb}.*[这那]样"
  # 关不上 and 打不开 report a fault.
  - {reason: report, why: a fault, for: [vehicle], not: [complaint], match: "^[^AV]*[AZV]![上了严紧住掉下起拢][^AV]*$"}
  - {reason: report, why: a remark on its state, for: [lid, lock], not: [complaint], match: "^[^AV]*A(?:得[太很好]|着(?![吧啊呗就]|点|$))[^AV]*$", unless: "希望 | [想需]要 | [弄变]成"}
  - {reason: unsure, why: a complaint of the very thing that is read, for: [lid], match: "^[^AV]*A(?:得(?:[太很]|(?P<twice>.)(?P=twice)的.)|[得的]?[这那]么(?![大多高小宽O]))[^AV]*$"}
  - {reason: unsure, why: a verb that says the opposite, for: [lock], match: "(?<![的松])Z(?![着定实]|的?状态)[^AV]*$", unless: "[A!].{0,3}Z定 | ![让想给].?Z | _上Z"}
  - {reason: report, why: a fault, for: [vehicle], not: [complaint], match: "(?:坏[了掉]|失灵|[有出]了?(?:问题|毛病))[^AV]*$", unless: "[AV].{3,}(?:坏|问题|毛病)"}
  - reason: report
    why: a fault
    for: [vehicle]
    not: [complaint]
    as_spoken: true
    match: "[DM](?:{verb}不动|罢工|不灵|不好使|不管用|没反应)了?$"
    unless: "{verb}.*[DM]"
  - reason: report
    why: what has been done
    for: [vehicle]
    not: [complaint]
    as_spoken: true
    match: "[DM](?:我|他|她|早就?|已经|刚刚?|本来就?)+(?:{verb}+[上好过]*了|上好了|是?{verb}着[的呢]|O了)$ | [DM](?:马上|就|快)要{verb}了$ | ^(?:(?:现在|本来)就|(?:现在)?已经)是[LD]*[MO] | ^[这那]就?是[DM]+{ending}"
  - {reason: question, why: a question of who did it, for: [vehicle], match: "^(?:刚才)?是?谁把[LD的]+给?[AZV][了的]$"}
  - {reason: report, why: talk about it, for: [vehicle, phone], not: [complaint], as_spoken: true, match: "{talking}", unless: "{asking}"}
  - {reason: report, why: what someone has done, for: [vehicle], not: [complaint], as_spoken: true, match: "^(?:刚才|刚刚|我)?(?:{someone})(?:又|刚才?|刚刚|已经)*把[^了]*[DM][^了]*了$"}
  - {reason: report, why: a call that was made, for: [call], as_spoken: true, match: "[打拨]给了"}
  - {reason: report, why: another car, for: [vehicle], not: [complaint], as_spoken: true, match: "(?:{other_car})(?:还|也|都|一直)?[打开亮闪关]着D", unless: "[帮请把] | 给我 | (?:我|咱)们?也 | D.+D"}
  - {reason: report, why: what was forgotten, for: [vehicle], not: [complaint], match: "^[^AV]*忘[了记咧]*A[^AV]*$"}
  - {reason: report, why: a reply to a message, for: [vehicle], match: "^(?:帮我)?回复"}
  # A title that the model took for a request.
  - {reason: unsure, why: a title, for: [vehicle], match: "(?:[来唱听点V]一?首|歌曲|歌名)叫?[AZV]?{beside}[DM]"}
  - {reason: report, why: the assistant's own voice, match: "(?:已经?|这就|正在|马上|即将)[为帮给][你您] | 对我说 | 试试说"}
  - {reason: prohibition, why: a warning, for: [lid], match: "{beware}[AZV] | [AZV]L?D(?:[要得_]|一定|记得|请|多)*(?:(?:{beware})(?![!_P])|先?看[着看_]?[后路车])"}
  # It asks to part the zones, and not to tie them.
  - {reason: unsure, why: a wish to part the zones, for: ["on"], not: [complaint], match: "{apart}", unless: "[AV].*{apart}.{0,2}D | {apart}A"}
  - {reason: unsure, why: a verb that says the opposite, for: [vehicle], not: [complaint], match: "(?:Z{beside}[DM] | [DM]{beside}Z)(?![着定]|的?状态)", unless: "[AVO小让] | 停止 | Z止"}
  - {reason: unsure, why: a complaint that says the opposite, for: [up], match: "够[冷凉] | ![冷凉] | 闷 | (?<![AV])[高大]了O", unless: "[AV]"}
  - {reason: unsure, why: a complaint that says the opposite, for: [temperature.up], as_spoken: true, match: "不够[冷凉]"}
  - {reason: unsure, why: a complaint that says the opposite, for: [temperature.down], as_spoken: true, match: "不够[热暖]"}
  - {reason: unsure, why: a complaint that says the opposite, for: [down], match: "够[热暖] | (?<![AV])[低小]了O", unless: "[AV]"}
  # Nothing says to move it. S stands for a verb that it shares with another clause.
  - {reason: unsure, why: no verb that moves it, for: [lid, lock], not: [complaint], match: "^[^AVQOS]*$", unless: "{hint}"}
  # It was cut off before its verb.
  - {reason: unsure, why: a request that is cut off, for: [vehicle], match: "^[^AZV]*D(?:给我|帮我|给)$ | [把将]L的?$ | (?:还有|然后|再|和)L的$ | D[AV]到?一$"}
  # What something is changed from is not asked for.
  - {reason: corrected, why: what it is changed from, for: ["on"], match: "^(?:把|从|将)?L?(?:D的?)?M(?:模式)?(?:改|变|V)[成为到](?:M|$)"}

  - {reason: unsure, why: one mode that gives way to another, for: ["on"], match: "M[^M]*(?:改|替|转|[换切](?![成到为]?$))[^M]*M", unless: "M[^M]*(?:{joint}|并|同时|再)[^M]*M", as_spoken: true}
  # 尾门自己抬起来的功能 is not the trunk, and nor is using or restarting a screen switching it on.
  - {reason: unsupported, why: a function of its own, for: [lid, lock], match: "[AZV][上下起来]*的?(?:[这那][个项])?(?:功能|设置|选项)"}
  - {reason: unsupported, why: something that it does by itself, for: [vehicle], match: "(?:就自[己动]|自己(?=[AZV跳])|跟[着随]).*(?:的|[这那]一?[个项])(?:功能|设置|选项)"}
  - {reason: unsupported, why: a setting for later, for: [vehicle], as_spoken: true, match: "{triggered}.*{verb} | {verb}.*{triggered}"}
  - {reason: unsupported, why: a setting that no slot holds, for: [vehicle], not: [complaint], match: "{setting}"}
  - {reason: unsupported, why: a part of something else, for: [vehicle, levelled], not: [lid], as_spoken: true, match: "(?:{compartment})(?:[里上内][头面边]?)?的?(?:[这那]一?[个盏道])?D"}
  - {reason: unsupported, why: a turn of the whole seat, for: [seat.move], as_spoken: true, match: "旋转 | D.*(?:转(?![弯身不])|[掉调]个?头(?!枕))"}
  - {reason: unsupported, why: a number of times, for: ["on", "off"], as_spoken: true, match: "闪个?[两二三几\\d]下"}
  - {reason: unsupported, why: something that it is to do by itself, for: [vehicle], as_spoken: true, match: "D设[成为].*就自[己动]"}
  - {reason: unsupported, why: a wish to use or restart it, for: ["on"], match: "(?:操[作控纵]|接管){beside}D | 重启", unless: 开, as_spoken: true}

  - {reason: question, why: a question, for: [call, redial], match: "(?:{how}){reach}[AZV拨] | [了过]N?的?(?:电话)?(?:吗|没有?){ending}"}
  - {reason: corrected, why: a change of mind, for: [hang_up], as_spoken: true, match: "[挂拒].*(?:{rethinking})[就还是先]*接"}
  - {reason: corrected, why: a change of mind, for: [answer], as_spoken: true, match: "接.*(?:{rethinking})[就还是先]*[挂拒]"}
  - {reason: prohibition, why: a forbidden call, for: [call, redial], match: "!{reach}(?:N{reach})?(?:[AZV拨]|呼叫|联系)"}
  - {reason: question, why: a question, for: [vehicle, levelled], not: [complaint], match: "(?:{how}){reach}[AZV][^A]*$"}
  - {reason: question, why: a question of which is better, for: [vehicle, levelled], match: "(?<![!_正刚])好还是.*[DM].*[好呢]{ending}"}
  - {reason: question, why: a question of what the car has, for: [vehicle], not: [complaint], match: "^[^AV]*([有带配])[没不!]\\1L?的?[DM](?:功能)?{ending}"}
  - reason: question
    why: a question
    for: [vehicle, levelled]
    match: "[AZV][DM好上严紧]*[了着过咗]+[DM]?(?:吗|么|没有?|未|冇){ending} | (?:确[定认]|需要|是要|你要|您要|要!).*吗$ | 要!{reach}[AZV] | 要P"
    unless: "{polite} | ^你?_把"

  - reason: condition
    why: a delay
    match: >-
      (?:{number}|[一几O]){span_of_time}[以之过]?[后再] | 过(?:{number}|[一几]){span_of_time} | [待等过]一?会儿?再?{reach}[AV]
      | 一会儿?[后再] | 等等再 | 回头再A | ^[待等]会儿?.{2,6}了把 | ^到.{2,5}那[儿里]把 | [稍晚][后点些]再?{reach}[AV] | 完.{0,4}(?:就|再|[以之]?后){reach}[AV] | [歌曲首][AZV]完(?!了)
  # A time of day. The normalised text has 18:30 as 1830.
  - {reason: condition, why: a time of day, for: [vehicle, phone], match: "(?:{number}(?<=点)[钟半整]? | [一二两三四五六七八九十\\d]点{number}分? | (?<!\\d)\\d{3,4} | 明[天早晚] | 今晚 | 后天)(?:准时|左右|_)?{reach}[AV]"}
  - reason: condition
    why: a condition
    for: [vehicle, phone]
    match: "(?:如果|(?<![需主])要是|假如|万一|一旦|倘若|若是|每[次当回逢]).*[AV] | 等(?!等|一?下|级).+(?:再|就|后){reach}[AV] | [^AVDM]{2}(?:[以之]后|的时候){reach}[AV]"
    unless: "可以的话 | 方便 | 现在 | _的话"

  - reason: unsure
    why: a zone that no slot holds
    for: [vehicle, levelled]
    match: "(?:{zone}|驾|(?<!往)[前后]|(?<!安)排)(?:的|那[个扇]|这[个扇]|把)*[DM] | [AV]{beside}(?:{zone})(?:的|{ending}) | (?:{seat})[的也都]*[AV] | (?:{zone})[和跟与的]?L | L[和跟与的]?(?:{zone})(?:的|[DM])"
  - {reason: unsure, why: a seat that only the reason names, for: [vehicle], match: "^[^L]*(?:{seat})[^L]*(?:[他她]们?(?:的|面前|跟前|头[上顶])|那一?[块排])[^L]{0,3}[DM][^L]*$"}
  - {reason: unsure, why: a zone that no slot holds, for: [zoned], match: "^[^L]*(?:车[头尾]|每一?[个把扇盏]|方向盘后)[^A-Z]{0,7}D[^L]*$"}
  - {reason: unsure, why: a door that no slot holds, for: ["on", "off"], match: "^[^L]*(?:{zone})车?门{beside}D[^L]*$"}
  # Of two zones, one belongs to the reason: 左边有车开右边的门.
  - {reason: unsure, why: "two zones, of which one is the reason's", for: [vehicle], not: [one_zone], match: "L[面边]?{scene}.*L | L.*L{scene}"}
  - {reason: unsure, why: two zones that are not listed together, for: [vehicle], not: [one_zone], match: "L(?!{between_zones}L)[^LX]*L"}
  # Or each zone has words of its own: 后排的就这样，前排的打开.
  - {reason: unsure, why: two zones that are told different things, for: [vehicle], match: "L[^L]*(?:[AVZ][着好]|坏了|好的|[这那]样|保持)[^L]*(?:L(?!也)[^L]*[AVZO]|[AV]L) | [AV][^L]*L的?[就还][这那]样 | L[^L]*L的?{sparing}"}
  # 能调多低就调多低 asks for an end, and not for a step.
  - {reason: unsure, why: an utmost amount that no slot holds, for: [stepping], match: "多([大小高低亮暗快慢强弱热冷凉浓淡]).{0,6}多\\1", as_spoken: true}
  # Nothing says which way: 按摩放松一下.
  - {reason: unsure, why: no word for more or less, for: [stepping], not: [complaint], as_spoken: true, match: "^[^O]*放松[^O]*$", unless: "[大小高低强弱轻重加减升降快慢]"}
  # Nothing says to end it: 按摩罢工了.
  - {reason: unsure, why: no word that ends it, for: ["off"], not: [complaint, lock, navigation, music], match: "^[^AVZPQW!S]*$", unless: "M | {quitting}"}
  - {reason: unsupported, why: "a seat, which a player does not have", for: [music], match: "(?:{seat})[的也]*(?:音乐|歌|声音|[AZVD])"}
  - {reason: unsure, why: a number that no slot holds, for: [vehicle, levelled], match: "[AV][到成至为在个上下大小高低]*[DM]?{number}(?![个扇排门]) | [DM]{number}(?:[度挡档级%]|{ending})", unless: O}
  - {reason: unsure, why: more of a number than its slot holds, for: [vehicle, levelled], match: "O{number}(?:{ending}|度) | {number}O | ^[^O]*OO$ | [.-]O | O(?:[cm]m|厘米|公分|[英]?寸)"}
