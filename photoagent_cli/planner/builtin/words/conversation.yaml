# Roles for requests that are not edits.

greeting: >-
  hello, hi, hey, hiya, good (morning|afternoon|evening), thanks, thank you, thx, ty, cheers,
  thanks (a lot|so much|in advance), thank you (very much|so much), many thanks, bye, goodbye, thank you in advance,
  thanks again, thanks everyone, thanks guys, tia, much appreciated,
  (it|that|any help) would be [greatly|much|really|so] appreciated, would be [greatly|much|really] appreciated,
  would be (great|nice|awesome|amazing|lovely|perfect), hey (there|guys|all|everyone), hi (there|guys|all|everyone),
  thanks (in advice|alot|a bunch|a million|heaps|all), thank you (all|guys|kindly),
  hey (girlies|folks|team|reddit|friends), hello (all|everyone|there|friends), good day, dear all, howdy, 你好, 您好,
  嗨, 哈喽, 在吗, 早上好, 谢谢, 多谢, 感谢, 谢啦, 非常感谢, 再见, 谢谢你, 谢了, 谢谢啦, 感激不尽, 麻烦了, 辛苦啦,
  拜托了, 么么哒
thanks: >-
  thanks, thank you, thx, ty, cheers, thanks (a lot|so much), thank you (very much|so much), many thanks, bye, goodbye,
  谢谢, 多谢, 感谢, 谢啦, 非常感谢, 再见
help: >-
  help, what [else] can (you|i) (do|say|ask), what do you do, who are you, what are you, how are you,
  how does (this|it) work, how do i use (this|you|it),
  what (tools|edits|features|filters) (are there|do you have|can you do|are available), what can this do,
  show me (examples|what you can do), give me (examples|some ideas), list (the|your) (tools|features|recipes),
  how do i (start|begin), i need help,
  帮助, (能|会|可以)(做|干)[些|点](什么|啥|嘛), 有(什么|哪些|啥)(功能|工具|滤镜), 你是谁, 怎么用, 如何使用, 你会什么,
  有什么例子, 举个例子, 给点例子, 教我怎么用, 使用说明, 支持哪些(功能|格式|平台)

# A question about the files is an `inquiry`, or an `asking` word with a `fact`.
inquiry: >-
  how (large|big|many|heavy|wide|tall|small), how much (space|disk space|storage), 多大, 多少张, 几张, 多宽, 多高,
  多少像素, 多少兆
asking: >-
  what, whats, which, tell me, show me, list, check, report, 什么, 多少, 啥, 哪种, 哪些, 查看, 看看, 看, 告诉我, 查,
  列出
fact: >-
  size, file size, dimension, resolution, format, type, file type, pixel, megapixel, width, height, take up, info,
  information, 尺寸, 大小, 分辨率, 格式, 像素, 体积, 宽高, 宽度, 高度, 信息, 一共, 总共, 共

generate: >-
  generate, create, draw, imagine, (make|paint) [me] (a|an) (picture|image|photo|illustration) of, 生成, 画, 绘制, 创作,
  创建
count:
  1: 一张, 一幅, 一副
  2: two, 两张, 两幅
  3: three, 三张, 三幅
  4: four, 四张, 四幅
saving: save, export, output, resize, crop, convert, 保存, 存, 导出, 输出, 另存, 裁, 缩放

# As the whole answer to a question.
skip: >-
  skip, ignore, never mind, nevermind, forget, drop, leave, leave (it|that) out, no, none, nothing, cancel, yes skip,
  except, exclude, leave out, omit, dont bother, dont worry about (it|that), not needed, leave it be, pass over, bypass,
  跳过, 算了, 不用, 不要, 忽略, 不管, 取消, 略过, 忽略掉, 跳过去, 不处理, 不用管, 不用处理, 别管, 排除, 除外, 不必了,
  免了, 先不管, 先不用, 不弄了, 那算了, 不要管, 先放着, 放着不动, 放着, 不用调, 不用弄, 不用压, 不用转,
  不用重新(存|压|转|导), 不用再(弄|处理|改), 先别动, 别处理, 不要处理, 就算了, 不需要处理, 跳过不管

# In a follow-up, a clause with one of these finds fault with what a cut-out or a recolouring selected.
mending: >-
  missing (a|an|the|part|its|one),
  (got|is|are|was|were|been) (cut off|cut away|chopped|chopped off|clipped|eaten|erased|lost|cut out too|removed too),
  (you|it) (missed|cut off|chopped off|lost|ate|erased|left), missed a (bit|spot|patch|part), (is|are) gone,
  disappeared, (is|are) still (there|showing|visible),
  (better|cleaner|proper|neater|more (accurate|precise|careful)) (cutout|cut out|mask|selection|edge|job),
  (bad|poor|rough|sloppy|messy|wrong|ragged|jagged|choppy) (cutout|cut out|mask|selection|edge),
  (cutout|cut out|mask|selection|edge|outline) (is|are|looks|look) [a bit|really|very|too|still] (bad|poor|rough|sloppy|messy|wrong|off|ragged|jagged|choppy|not clean|not good|not right|terrible),
  (fix|redo|improve|refine|clean up|correct|mend) the (cutout|cut out|mask|selection|edges),
  cut (it|them) out (again|better|properly), halo, fringe, fringing, left over, leftover, left behind,
  (bit|bits|some|part|patch|piece) of [the] [old] (background|backdrop|table|floor) [left|showing|remains],
  still (see|has|shows) [some of] the [old|original] (background|color), hole in,
  (bled|bleeds|bleeding|spilled|spills|leaked) (onto|into|over|on),
  (got|was|were|is|are) (painted|recolored|colored|dyed) too, (changed|painted|recolored) (too|as well),
  (didnt|did not|wasnt|hasnt) (change|changed|get recolored|recolored|get changed), patchy, blotchy,
  still the old color, (changed|painted|recolored|colored) the [wrong] (thing|part),
  (it|you|that) [also] (changed|painted|recolored|colored), wrong (part|thing|object|subject),
  (is|are|went|has gone) missing,
  (edge|edges|outline) (is|are|look|looks) [a bit|really|very|too] (hard|harsh|fuzzy|crunchy|stair stepped|unnatural|fake),
  looks (cut out|pasted on|badly cut), not (cleanly|properly|fully) (cut|removed|masked),
  (didnt|did not|hasnt|has not) (remove|removed|cut|get) (all|all of|the whole) [the] background,
  through the (handle|gap|hole|spokes), (kept|left) (the|a bit of the|some of the) (table|floor|wall|stand|hanger|hand),
  lost (the|its|a) (handle|leg|strap|heel|lid|tail|ear|edge|corner|hair), hair (looks|is) (chopped|choppy|rough|cut),
  (bits|specks|pieces) floating, floating (bits|specks|pieces), wrong (bit|area|garment|item) (changed|got changed),
  (uneven|streaky|splotchy) color, color (is|looks) (uneven|streaky|splotchy),
  original color (shows|is showing|peeks) [through],
  没[有]抠(干净|好|全|完整|到|掉|出来), 抠(得|的)[太|很|有点](不干净|不好|不准|不完整|粗糙|差|糙),
  抠(坏|错|多|少|没|破|过头|漏)了, 被(抠|切|裁|吃)(掉|没), 抠掉了, 重新抠, 再抠, 重抠,
  抠(干净|仔细|细|精细)[一点|点|些], (少|缺|丢|漏)了, 不见了, 没了, 毛边, 锯齿, 残留,
  边缘[有点|很|太](不干净|不自然|粗糙|毛糙|生硬|有白边|没处理好), 还(有|剩|留着)[一点|一块|点|些](背景|底色|原来的),
  没(换|改|染|变)(干净|全|到|完|均匀|过来), 也(被|跟着)(换|改|染|变), 也变(色|了), (染|涂|换)到(了|皮肤|脸|手), 串色,
  溢色, 漏色, 没去(干净|掉|完), 没删(干净|掉|完), 背景还在, 还有(残影|残边|杂边|白点|杂点), 缝隙里, 镂空的地方,
  中间的洞, 头发[丝](没抠好|不自然|被切了|太生硬), 像贴上去的, 抠图痕迹, 抠[得]太假, 边缘发(白|灰|黑|虚), 选错了,
  认错了, 抠反了, 换错(了|地方), 颜色不均[匀], 一块一块的, 花了, 露出原来的颜色
agreeing: yes, y, yeah, yep, ok, okay, sure, right, correct, go ahead, 是, 对, 好, 好的, 嗯, 可以, 没错, 确认
