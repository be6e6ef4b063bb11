# Navigation and the map. Places are open vocabulary.

destination: |
  9* {@place}
  4* {@jieba.place}
  1.5* {@jieba.organisation}
  5* {@jieba.place}(||||第{#1-9}|市|县){site}
  4* ({@jieba.proper}|{@jieba.noun}|{@jieba.person}|{@jieba.adjective}|{@jieba.adjective}{@jieba.noun}){site}
  1.5* (||{@jieba.place})({@jieba.noun}|{@jieba.place})(路|街|大道|巷)(|{#1-400}号|{#1-99}号|和{@jieba.noun}路交叉口)
  1* {@jieba.place}(|的){@place}
  .6* {@place}(东门|南门|西门|北门|停车场|地下车库|{#1-9}号门|门口|二期|分店)
  1* ({@jieba.noun}|{@jieba.person})(村|镇|乡|庄|寨|屯|湾|岭|桥|山|沟)
  .5* ({@jieba.idiom}|{@jieba.person}{@dish}|{@jieba.proper}{@dish}|{@jieba.proper})(|店)
  .7* (机场|火车站|高铁站|学校|汽车站|市中心|单位|我妈家|幼儿园|市政府)
site: 人民医院|医院|中学|小学|大学|火车站|汽车站|高铁站|机场|广场|公园|小区|花园|大厦|酒店|大酒店|宾馆|工业园|工业区|产业园|派出所|政府|体育馆|图书馆|博物馆|市场|批发市场|商场|购物中心|超市|公司|有限公司|服务区|收费站|地铁站|风景区|度假村|农庄|饭店|卫生院|税务局|法院|营业厅|家园|新城|中心|村委会|驾校|物流园|码头|公寓|幼儿园|厂|苑|店
go: |
  10* (导航到|导航去|导航到|导航去|导航)
  6* (我要去|我想去|去)
  3* (到|我要到|带我去|导航至|送我去|开车去|前往|导到|导去|我想到|目的地|目的地设为|出发去|咱们去|开到|打开导航去|开始导航到|导航前往|我们去|导航一下|导个航去|规划路线到|我要导航到|带我到|定位到)
  2* (帮我|请|给我|麻烦|你好|嗯|那个|现在|请帮我|我想)(导航到|导航去|导航|导到)
route: $m=(avoid_highway|prefer_highway|avoid_congestion|avoid_toll|shortest|fastest|avoid_elevated) {way.$m}
way.avoid_highway: "[m:({@mode.avoid_highway}|不要走高速|走国道|走下道|不要上高速|避免高速|避开高速公路|绕开高速)=avoid_highway]"
way.avoid_elevated: "[m:({@mode.avoid_elevated}|别走高架|不要上高架)=avoid_elevated]"
way.prefer_highway: "[m:({@mode.prefer_highway}|优先走高速|尽量走高速|全程高速|上高速)=prefer_highway]"
way.avoid_congestion: "[m:({@mode.avoid_congestion}|避开堵车|绕开拥堵|避开拥堵路段)=avoid_congestion]|(走|选|找条)[m:(不堵|不堵车|畅通|最通畅)=avoid_congestion]的(路|路线)"
way.avoid_toll: "[m:({@mode.avoid_toll}|不走收费路段|避开收费站|不要过路费)=avoid_toll]|(走|选)[m:(免费|不收费|收费少|最省钱)=avoid_toll]的(路|路线)"
way.shortest: (走|选|按|用)[m:({@mode.shortest}|最近)=shortest](的路|路线|的路线|的)|[m:(距离最短|距离优先)=shortest]
way.fastest: (走|选|按|用)[m:{@mode.fastest}=fastest](的路|路线|的路线|的)|[m:(时间最短|时间优先|速度最快)=fastest]
stop: "[v:({destination}|{destination}|{@place_kind}|公司)]"
by: 途经|途经|经过|路过|中途去|途径|顺路去|中途经过|中间去一下|先经过
home: (导航|导航|我要|我想|带我|帮我导航|送我|开车||)(回[p:家]|回[p:家]|去[p:公司]|回[p:公司]|到[p:公司])|导航(到|去)[p:家]
nearby: 附近|附近|附近|周边|周围|这附近|旁边|附近{#1-5}公里(|内|以内)|附近(三|五|八)百米(|内|左右)
sought: "[p:({@place_kind}|{@place_kind}|(加油站|充电站|充电桩|停车场|厕所|餐厅|酒店|超市|医院|服务区|银行|洗车店|商场|药店|景点|好吃的|美食))]"
find: 搜索|搜索|找|找一下|查找|搜一下|查一下|看看|帮我找|找找|查询|推荐|帮我搜索|我想找|找个|看一下|搜
around: "[n:({destination}|{destination}|目的地|目的地|终点|公司|家)](附近|附近|周边|旁边|周围|那边)|[n:(沿途|沿途|路上|沿路|顺路|途中)]"
navigation: |
  30* navigation.go {go}[p:{destination}](|||||||||||||吧|怎么走|的路线|去|谢谢)
  1* navigation.go ([p:{destination}](怎么走|怎么去|导航过去|导航|在哪里带我去)|(查一下|规划|帮我找)(去|到)[p:{destination}]的路线|把目的地(设为|改成|换成)[p:{destination}])
  1* navigation.go {go}[p:{destination}](接人|玩|吃饭|上班|看病|办事|逛逛|接孩子|开会|买菜|看电影|钓鱼|拿快递|找朋友|看花)
  2.5* navigation.go {home}(||||吧|{route})
  3* navigation.go ({go}[p:{destination}]{route}|{go}[p:{destination}]{route}|{route}(去|到|导航到)[p:{destination}])
  2* navigation.go {pre}(|||改成|换成|路线改为|导航|切换到|重新规划){route}(|||的路线){post}
  3.5* navigation.go ({go}[p:{destination}]{by}{stop}(||和{stop})|先(去|到){stop}(再去|然后去|再到|然后再去)[p:{destination}]|{by}{stop}(去|到)[p:{destination}]|(去|到)[p:{destination}](的路上|的途中|之前)({by}|先去){stop}|先去{stop}再去{stop}最后(去|到)[p:{destination}])
  1* navigation.go ((添加|增加|加一个|设置)途经点{stop}|{by}(|一下){stop}(||和{stop})|把{stop}(设为|加为|添加为)途经点)
  5* navigation.search (|{find}|{find}){nearby}(的|的||有没有|有什么|哪里有|哪有|最近的|评分高的){sought}(|||||有哪些|在哪)
  2.5* navigation.search ({find}|{find}|{go})(最近的|附近的|离我最近的|一个最近的){sought}
  1.5* navigation.search ({find}{sought}|(哪里有|哪儿有){sought}|最近的{sought}(在哪|在哪里|怎么走)|{nearby}(有{sought}吗|哪(个|家){sought}(还开着|人少|比较好|有位置|便宜)))
  3* navigation.search (|{find}|{find}){around}(的|的|有没有|有什么|){sought}
  5* navigation.search (我想吃|我想吃|我要吃|想吃|我想去吃|带我去吃|哪里能吃到|今天想吃|我想喝|好想吃|去吃)(||||点|个)[p:({@dish}|{@dish}|{@dish}|(红烧|清蒸|麻辣|香辣|干锅|蒜蓉|酸汤|炭烤|凉拌|椒盐|黑椒|{@jieba.place}){@dish})](|||||了|啊)
  8* {navigation.control}
navigation.terse: |
  5* navigation.go {go}[p:{destination}]
  3* navigation.go {home}
  1* navigation.search ({find}|导航到|)(附近的|最近的){sought}
  2* {navigation.control}
view: $m=(2d|3d|north_up|heading_up) [m:{@mode.$m}=$m](||模式|视角|视图)
navigation.control: |
  2* navigation.start {pre}((打开|开始|继续|开启|启动|恢复)导航|(|把)导航(打开|开开|继续)|打开地图){post}
  2* navigation.stop {pre}((退出|关闭|结束|停止|取消|关掉)(|当前)导航|(|把)导航(关了|关掉|退出|结束|取消|关闭)|(不用|不要|别|不需要)导航了){post}
  1.2* navigation.help (||请问|这个|车上的)((导航|地图|导航系统|导航功能)(怎么使用|怎么操作|如何使用|咋用|怎么弄|要怎么用|使用说明|帮助)|(怎么|如何|教我)(用|使用|设置)导航)(||啊|呢)
  3* map.view {pre}((|把)(地图|导航|地图视角|视图){switch_to}{view}|({switch_to}|打开|显示){view}(地图|地图|)|地图(|用){view}(|显示)){post}
  1* map.zoom_in {pre}(放大(|一下)地图|(|把)(地图|导航地图)(放大|拉近|调大|大)(|一点|一些|点)){post}
  1* map.zoom_out {pre}(缩小(|一下)地图|(|把)(地图|导航地图)(缩小|拉远|调小|小)(|一点|一些|点)){post}
