# The words that every tool shares, by grammatical role. A word may have several roles.
# Patterns are those of a phrase file. Plurals, -ing and -ed forms and British spellings are derived.

# Words that ask for nothing. None of them may pick some photos or ask to keep something.
filler: >-
  please, pls, plz, kindly, pretty please, can, could, would, will, may, might, you, u, i, we, me, us, anyone, anybody,
  someone, somebody, (can|could) (someone|somebody|anyone), just, only, simply, really, maybe, perhaps, possibly,
  somehow, actually, basically, ok, okay, well, now, first, firstly, first of all, next, finally, lastly, too bad,
  as well, overall, in general, generally, throughout, everywhere, all over, for me, for us, if possible, if you can,
  where possible, is it possible,
  is there (a|any) way [to], (any|is there any) chance, any way, possible to, [would|do] you mind, mind helping [me],
  help me [with|out], help with, helping me, looking for help [with], (need|needs) help [with], able to, be able to,
  willing to, be so kind as to, try, go ahead, lets, let us, be, been, being, do, does, did, done, that, which, there,
  here, some, any, all, both, each, every, whole, entire, full, by, with, look, looking, feel, appear, seem, like,
  effect, filter, preset, style, vibe, aesthetic, mode, version, level, amount, value, setting, automatically, nicely,
  nice, nice and, properly, evenly, uniformly, somewhere, about, roughly, approximately, approx, exactly, precisely,
  of course, thing, sorry, hmm, oh, um, yes, yeah, but, still, even, yet, desired, input, result, final, one, across,
  across the board, batch, bulk, in bulk, at once, in one go,
  (good|great|perfect|nice|looks good|looks great|love it|i like it), that's (good|great|better|nice), element,
  touch of, (thats|it's) (good|great|fine), almost, especially, imo, tbh, ish, appearance of,
  per (file|photo|image|picture), apiece, w /, for my (taste|liking), nope, yep, strength, finish, etc, ever,
  in any way, definitely, obviously, hopefully, (height|width) auto, auto (height|width), (whatever|any) height,
  height (can be|is) (anything|whatever), would look (better|nicer|good|great) (in|with|as),
  (everything is|everythings|all|its) (fine|good|great) (except|but), part, area, region, portion, section, take,
  if you (could|would), id appreciate it, a must, she, he, him, asap, quickly, quick, real quick,
  (i|we) (took|shot) (these|this|them) [at night|indoors|outside|on my phone|with my phone],
  than (now|this|before|it is), than it is now, at all, would help, got, (can|could) you help, im, ive, id, ill, gonna,
  (i|we) (think|guess|feel like|was hoping|was wondering if|wonder if), (im|i am) (looking|trying|hoping) to, guys,
  folks, (if|wondering if) (anyone|someone|somebody|anybody), request, [just] in case, using, via,
  is (fine|enough) for me, please and thank you, respectively, each one,
  (all|each|every one|both) of (them|these|those), the lot, the whole lot, (and|&) so on, (and|&) so forth,
  sort of thing, kind of (look|feel|vibe|thing), type of, given, attached, provided, solely, exclusively,
  if (its|it is|this is|thats) [even] possible, as if it (was|were), following, any of you, total, feel free to,
  not [even] sure if (its|it is|this is) possible, (dont|do not) know if (its|it is|this is) possible, for free,
  already, and counting, mozjpeg, libjpeg, something, do what you can, if you can manage, height whatever,
  whatever height, be sure to, remember to, dont forget to, make sure to, if (thats|that is) ok, if you dont mind,
  when you (can|get a chance), at your convenience, no worries, cheers mate, mate, buddy, yo, alright, sure, anyway,
  anyways, btw, by the way, fyi, ideally, preferably, optimally, essentially, literally, honestly, frankly, personally,
  kind regards, regards, today, tonight, tomorrow, right away, right now, urgently, urgent, for now, for the moment,
  this time, altogether, all together, one by one, individually, separately, in turn, each time, on each,
  throughout the set, en masse, if it helps, if that helps, if that matters, if that makes sense, or whatever,
  or something, or so, or thereabouts, give or take, ballpark, thereabouts, something like that, that kind of thing,
  you know, as discussed, as mentioned, going forward, from now on, in future, for a start, to begin with,
  to start with, after all, last but not least, one more thing, one last thing,
  (details|more info|more details|example|examples|info) in [the] comments, feel free to (get|be) creative,
  lovely people, static, outright, lol, haha, lmao, sry, soz, tho, stuff like that, and stuff, to be honest,
  truth be told, basically just, if at all possible, whenever you can, no biggie, no pressure, cheers in advance,
  for starters, as usual, like last time, same as before, same as last time, every single one, every last one,
  the entire lot, good to go, that would be all, pretty much, more or less, ok so, so basically, er, erm,
  uh, hey there, kindly assist, please assist, please advise, you know the drill, the usual way, ta, as hell, as heck,
  as anything, or anything, if you please, when you have a moment, would be lovely, plus or minus,
  as much as is reasonable, within reason, what you can, as best you can, (width|height) whatever, whatever width,
  any width, (width|height) (can be|is) (anything|whatever), (height|width) to (match|suit|follow|scale),
  (height|width) (doesnt|does not) matter, in either direction, either way,
  (in|on) (every|each) (photo|picture|image|shot), of each, i (dont|do not) mind, accordingly, will do, sitewide,
  site wide, thank, ty, thx in advance, pleeease, pleeeease, pleease, plzz, plzzz, (details|info) in [the] description,
  (one|any) of you [absolute|lovely|kind|wonderful|talented] (heroes|legends|wizards|geniuses|people|folks),
  some kind soul, help me, that still looks (ok|okay|good|fine|decent), to something (sane|sensible|reasonable),
  could (anyone|someone|somebody) help, a request, reddit gold for the help, as much as is (sensible|possible|safe),
  (dimension|size|pixel) wise, nearly, practically, virtually, emulation, simulation, will do fine, would do, is plenty,
  is all i need, and be done, and thats it, go on, be a dear, would you kindly, if youd be so kind, a favor,
  do me a favor, 请, 请你, 请帮忙, 麻烦, 麻烦你, 帮, 帮我, 帮忙, 给我, 替我, 为我, 我, 我们, 你, 您, 能, 能不能, 能否,
  可以, 可不可以, 可否, 好吗, 行吗, 好不好, 行不行, 吗, 吧, 呢, 啊, 呀, 哈, 哦, 嘛, 啦, 呗, 喔, 噢, 哟, 咯, 哇, 嘞, 了,
  一下, 下, 一下下, 都, 全, 全都, 全部, 所有, 所有的, 整体, 整个, 总体, 批量, 一起, 一键, 一律, 一并, 一次性, 自动, 先,
  首先, 最后, 也, 还, 就, 就行, 就好, 即可, 就可以, 就够, 就成, 就ok, 只, 只要, 只有, 仅, 仅仅, 仅限, 只限, 只需,
  只需要, 只针对, 针对, 单独, (只|仅)(把|将|给|对), 进行, 给, 对, 得, 地, 里, 中, 上, 里面, 上面, 内, 效果, 滤镜, 风格,
  风, 感, 感觉, 样子, 样式, 那种, 这种, 一种, 模式, 程度, 值, 参数, 看起来, 看着, 看上去, 显得, 像, 一样, 般, 个, 一个,
  张, 份, 大概, 大约, 左右, 约, 差不多, 尽量, 尽可能, 直接, 分别, 各, 每, 版, 版本, 款, 一版, 一份, 一套, 出, 来, 拍,
  拍得, 拍的, 拍出来, 还是, 不错, 挺好, 很好, 好的, 嗯, 部分, 区域, 地方, 位置, 处, 所, 在, 于, 按, 按照, 起来, 过来,
  下来, 出来, 好了, 辛苦, 拜托, 有没有办法, 怎么, 怎样, 如何, 办法, 整组, 一些些, 统统, 通通, 目前, 现在, 那, 这, 一层,
  层, 一张, 试试, 试一下, 放在, 强度, 一(收|压|修|调|提|降|加|减|转|改|裁),
  (高度|宽度|高|宽)(自适应|自动|按比例|不限|随意|随它|随便|不用管|不管|跟着比例走), (其他|其它|别的)都[很|挺](好|不错|可以), 好(一点|一些|多)了,
  比(现在|原来|原图|之前), 比这个, 亲, 亲亲, 老板, 师傅, 大佬, 会(更好|好些|好一点), 记得, 注意, 务必, 一定, 千万, 赶紧,
  尽快, 急用, 简单, 随便, 挨个, 逐个, 依次, 以此类推, 依此类推, 等等, 之类, 这类, 单张, 每个, 各自, 我觉得, 觉得, 好像,
  其实, 正好, 刚好, 也行, 都行, 一遍, 上去, 进去, 给它, 给它们, 帮它, 的话, 以, 采用, 通过, 明白吗, 可以吗, 形式, 类型,
  状态, 就是说, 那些, 那样, 这样子, 一条, 苹果[手机][拍]的, 安卓[手机][拍]的, 手机[拍]的, 相机[拍|导出]的, 看一下效果,
  可不可以帮我, 已经, 走, 先拿, 那边, 这边, 那里, 这里, 什么效果, 啥效果, 什么样, 往后排, 往下排, 依次排, 顺延, 先试,
  一下子, 给弄, 啥的, 什么的, 这一块, 方面, 情况, 统一, 才, (高度|宽度|高|宽)等比[例][缩放],
  如果(可以|能|方便|行|可能)[的话], 要是(可以|能|方便)[的话], 别忘了, 劳驾, 有劳, 麻烦您, 请您, 烦请, 能帮忙,
  可不可以帮忙, (方便|可以|行|能)的话, 有空的话, 顺手, 顺带, 马上, 立刻, 今晚, 着急, 加急, 暂时, 这回, 一个个, 一张张, 逐张, 每一个,
  每个文件, 整批, 全套, 全量, 总之, 反正, 干脆, 索性, 最好能, 尽量能, 差不多就行, 就这样, 就这些, 没别的, 好嘞, 成不,
  中不, 行不, 可以不, 好不, 哈哈, 嘿, 哎, 唉, 诶, 额, 那个啥, 兄弟, 姐妹, 宝子, 小助手, 挪一挪, 对了, 还有就是,
  另外就是, 再有, 最后就是, 大致, 大体, 之类的, 诸如此类, 你懂的, 你看着办, 看着弄, 看着来, 就是这样, 大概这样, 暂且,
  今后, 明天, 今天, 后天, 下周, 说实话, 老实说, 讲真, 话说, 那什么, 是这样的, 就这么, 像上次一样, 跟上次一样, 老规矩,
  照例, 通通都, 一个不落, 全部都, 统统都, 就ok了, 就可以了, 就够了, 便可, 可好, 好么, 行么, 可以么, 能行吗, 好不啦,
  多谢啦, 麻烦啦, 谢谢哈, 现在的, 苹果的, 苹果, iphone[拍]的, 该裁就裁, 没关系, 也没关系, 无所谓, 总是, 老是, 每次都,
  经常, 怎么都, 单纯, 纯粹, 完, 住, 的时候, 你看怎么, 你看, 看怎么, 看看怎么, 我看看, 看看效果, 看下效果, 就能, 就得,
  也就是, 即, 全站, 这堆, 那堆, 这一堆, 重新, 稍后, 随即, 一口气, 挨张, 每款, 都得, 都给, 照着(改|做|弄|来),
  按着(改|做|弄|来), (宽度|宽)(随意|不限|自适应), 就够用, 就差不多, 就妥, 就中, 便好, 就好啦, 好不好呀, 一哈, 一哈子,
  蛮好, 那味儿, 那个味, 那感觉, 的样子, 那块, 那一块, 这块儿, 够了, 试下, 最后一步, 第一步, 下一步, 自己, 我自己, 目标,
  干脆直接, 帮着, 一遍过, 做法, 常规做法, 赶紧的, 一页, 来着, 照着, 好啦, 呐,
  嘛呢, 一把, 一波, 一手, 一番, 就完事, 就完了, 就齐活, 就得了, 俩字, 味儿, 味道的, 从今往后, 任何, 一概, 清一色,
  挨个儿, 全数, 悉数, 尽数, 通体, 的时候顺便, 搞定, 给整, 翻拍的, 扫描的, all the way (round|around),
  even if (the quality suffers|it loses quality|they look worse), see if you can, (and|we can|i can) call it (done|a day),
  (it|they) already (has|have), each piece, (它|它们)本来就有的, 一批, 一组, 模拟, 一遍就(行|好),
  看看(能|会)(小|省)多少, 不用太(复杂|麻烦|讲究|精细), 的那种, 那一种, 才能(传|上传|发), cute,
  when you export, 导出的时候, 好好[地],
  why (dont|wont|cant) (you|we), (couldnt|wont|wouldnt) you, (dont|do not) (hesitate|be afraid) to,
  (wouldnt|wont) (hurt|go amiss), (i|we) wouldnt (mind|say no to), wouldnt mind, (cant|couldnt|wouldnt) hurt to,
  (do|change) nothing (except|but|other than), (dont|do not) do anything (except|but|other than),
  no (changes|edits) (except|but|other than|apart from), all (i|we) (need|want) is, not bad,
  [just] to be clear, [just] so (were|we are) clear, (warm|warmest|best) (regards|wishes), warm thanks,
  不妨, 不得不, 何不, (别|不要|不能|千万别)忘(记|了|记了), 少不了, [我]说清楚[一]点
photo: >-
  photo, photograph, picture, pic, pix, image, img, shot, file, scene, frame, everything, it, them, em, this, these,
  those, they, (these|those) ones, folder, directory, selfie, portrait, snapshot, snap, scan, headshot, screenshot,
  asset, upload, export, gallery, album, photo set, set of (photos|images|pictures),
  product (photo|shot|image|picture|pic), packshot, the whole thing, its, theyre,
  the [whole|entire] (set|batch|shoot|series), this (set|batch|shoot|series),
  (all|each|every one|both) of (them|these|those), listing (photo|image|picture|pic), flat lay, texture (map|image),
  diagram, deliverables,
  插图, 示意图, 流程图, 渲染图, 样图, 成品图, 预览图, 宣传图, 广告图, 包装图, 样品图, 商详图, 详情长图, 商详长图,
  照片, 图片, 图, 图像, 相片, 片子, 片, 画面, 影像, 文件, 文件夹, 目录, 它, 它们, 这张, 这些, 这批, 这组, 这套, 这几张,
  这一批, 这一组, 几张图, (图片|照片|图)上面, 那张, 每张, 每一张, 整张, 全图, 原图, 原片, 成片, 样片, 客片, 商品图,
  产品图, 实拍图, 实物图, 模特图, 细节图, 详情图, 场景图, 平铺图, 宝贝图, 配图, 素材, 截图, 主图, 证件照, 自拍, 合照,
  合影, 人像照, 风景照, 夜景照, 头像, 档案, 图档, 这个图, 这幅, 相册, 扫描件, 写真, 启动图, 横幅图, 头图, 首屏图,
  封面图, 轮播图, 展示图, 效果图, 直通车图, 纹理图, 贴图, 鞋图, 试穿图, 上身图, 卡片图, 老图, 旧图, 发货实拍, 会议照,
  结婚照, 星空片, 夜景片, 风光片, 静态资源, 图片资源
pronoun: it, them, its, 它, 它们
determiner: the, a, an, my, our, his, her, their, your, this, that, these, those, some, all, any
of: of, 的, 之
link: in, on, at, from, of, over, onto, for, inside, within, off, between, among
to: >-
  to, into, as, toward, towards, back to, 成, 为, 到, 至, 成为, 作, 作为, 往, (调|换|改)(成|为|到), (转|换|改|变)回,
  给到, 拉到, 定为, 定成, 设定为, 固定为, 固定成, 回退成, 回退到, 统一到, 退回
from: from, 从, 由
make: >-
  make, turn, set, get, give, apply, use, put, do, render, go, bring, have, adjust, tweak, edit, let, convert,
  transform, run, place, move, show, paint, dye, p, pull, dial, knock, shift, modify, nudge, whack, pop in, stick,
  throw, chuck, slap, drop in, bung, mock up, lay, sit, display, present, process, prepare, redo, rework, re edit,
  end up, come out, goes, ship, hand over, take (it|them) to, become, end up as, go as, wind up, develop, 把, 将, 让,
  使, 调, 调整, 调节, 弄, 搞, 整, 做, 变, 设, 设置, 设定, 用, 使用, 应用, 套, 套用, 处理, 来个, 放, 移, 移动, 挪, 转,
  转换, 修, 制作, 打造, 营造, 控制, 染, 调(成|为|到), 弄成, 搞成, 整成, 做个, 做一个, 做一下, 来一个, 来一张, 给个,
  修成, 修得, 调得, 弄得, 整得, 处理成, 制成, 摆, 放置, 置于, 套上, 套个, 上个, 采取, 调一调, 调调, 弄弄, 变得, 转为,
  导成, (再|各|多)(出|做|来), 走, 各[出|来|做]一(张|版|份|套|个), 转回, 换回, 改回, 变回, 给到, 拉到, 走到, 改个, 铺成,
  整个儿, 搞个, 弄个, 整一个, 出个, 换上, 凑成, 凑, 垫, 垫上, 垫个, 衬, 衬上, 填成, 刷成, 涂成, 调过去, 加载, 载入,
  开启, 启用
change: >-
  change, replace, swap, swap out, switch, alter, substitute, swap over, switch out, switch over, exchange, update, 换,
  改, 替换, 更换, 修改, 更改, 改变, 变换, 切换, (换|改)(成|为|到|用|个), 替代, 取代, 调换, 改换, 变更, 改动, 更新,
  转换成, 转换为
alter: change, alter, touch, modify, affect, mess with, 改, 改变, 修改, 动, 变, 换, 影响, 碰
wish: >-
  want, wanna, need, should, must, shall, would like, id like, i would like, ensure, make sure, has to, have to, hope,
  wish, could be, could use, could do with, keep (it|them), so, so that, could do with being, (id|i would) prefer,
  (id|i would|we would) love, would love, needs to, need to, ought to, supposed to, (is|are) to be, looking for,
  aiming for, going for, require, gotta, got to, what would (this|it|they|these) look like,
  how would (this|it|they|these) look, (id like|i want) to see, can i see, show me, would (help|do the trick),
  要, 想, 想要, 需要, 希望, 应该, 必须, 得要, 确保, 保证, 要求, 最好, 想让, 想把, 需, 须, 得是, 要有, 想要个, 打算, 求,
  麻烦要
liking: >-
  i [really|always|usually|generally] (like|prefer|love), we (like|prefer|love), i (always|usually) (want|use),
  i [really|always|usually|generally] (like|prefer|love) it, my (style|taste|preference) is,
  i (tend to|normally|mostly) (like|prefer|go for), im (a fan of|into), my usual (style|look) is,
  我[比较|更|很|一直|通常|一般|就](喜欢|偏好|偏爱|爱), 喜欢, 我习惯, 我平时喜欢, 我一般喜欢, 我更爱, 我倾向于
again: again, further, another, once more, still, 再, 继续, 还要, 还是, 进一步
also: >-
  also in, also (make|do) (it|them|one|these), as well, (plus|and) one in, 再(加|来|出|做)(一个|一版|一种|个), 也要,
  也来, 多(加|出|做)(一个|一版|一种|个)
afresh: >-
  start (over|again|afresh|from scratch), from scratch, (scrap|forget|undo) (all that|all of that|everything),
  (reset|clear) (everything|it all|all the edits), begin again, back to square one, wipe the slate,
  重来, 重新来, 重新开始, 从头来, 全部重来, 推倒重来, 清空重来, 重头再来
instead: >-
  instead, rather, (id|i would) rather, on second thought, i meant, i mean, in its place, in place of that, on reflection, scratch that,
  i changed my mind, no wait, wait no, actually no, 哦不, 说错了, 打错了, 改用, 换用, 改成, 换成, 改为, 换为, 换个, 算了还是

join: >-
  and, n, then, also, plus, but, or, nor, while, as well as, along with, after that, afterwards, and then, followed by,
  however, so, so that, in order to, to be able to, to still, until, because, since, though, although,
  once (thats|that is) done, when (youre|you are) done, at the same time, while youre at it, in addition, additionally,
  on top of that, afterward, and also, after which, following that, once done, meanwhile, 并, 并且, 且, 而且, 然后,
  同时, 以及, 和, 与, 及, 跟, 或, 或者, 还有, 另外, 顺便, 接着, 之后, 后, 以后, 但, 但是, 不过, 可是, 又, 以便, 为了,
  因为, 这样, 方便, 用来, 用于, 既, 完了, 完事, 再就是, 其次, 此外, 接下来, 随后, 再者, 外加, 加之, 弄完, 做完, 处理完,
  or else, lest, 防止, 要不然, 好让, 免得, 以免, 省得, 不然, 毕竟, 完了之后, 完成后, 与此同时, 顺道, 所以, 因此, 导致, hence,
  (thats|that is|which is) why, as a result
and: and, n, 并, 并且, 且, 又, 既
list: or, nor, as well as, 和, 与, 及, 以及, 跟, 或, 或者
purpose: >-
  so, so that, in order to, to be able to, to still, until, because, since, 以便, 为了, 因为, 这样, 方便, 用来, 用于,
  好让, 免得, 以免, 省得, 不然, 毕竟, or else, lest, 防止, 要不然
# What follows one of these is not wanted, and is no order.
fearing: or else, lest, 免得, 以免, 省得, 不然, 要不然, 防止
# A clause that opens with one of these tells what has been done, or what the speaker will do.
reporting: already, (i|we) tried, shot on, taken on, 已经, 我自己
# Before goods, with no verb, these only describe them: "square plates, white background".
labelling: >-
  film, vintage, retro, matte, warm, square, round, shadow, mirror, watercolor, 复古, 哑光, 胶片, 方形, 圆形, 降噪, 磨砂, 黑白,
  高光, 水彩, 素描
# A fault or an edit beside one of these is put up with, and not asked for.
tolerating: i (dont|do not) mind, 无所谓, 没关系, 也没关系
# After one of these, "the icons" are the files themselves.
filing: >-
  convert, resize, compress, export, save, shrink, optimize, downsize, downscale, upscale, rename, watermark, 压缩, 压,
  缩, 缩小, 缩放, 转, 转换, 转为, 裁, 裁剪, 调, 调(成|为|到), 改, 改(成|为|到), 重命名
# After one of these, "to" opens a clause of purpose.
verb: >-
  make, give, get, increase, decrease, reduce, improve, enhance, boost, bring out, add, remove, get rid of, fix,
  correct, show, see, help, create, reveal, highlight, emphasize, brighten, darken, lighten, sharpen, look, appear,
  avoid, protect, stop, prevent, draw, speed, load, match, tone out, counteract, offset, compensate, blend, suit,
  mimic, simulate, imitate, smooth
# With nothing else in their clause, these leave something unsaid: "turn it", "apply a filter".
incomplete: turn, move, convert, paint, filter, effect, style, 转, 转换, 滤镜, 特效, dye, swap, replace, 移动, 挪, 染

# A clause does not end on one of these unless a pause follows, nor on a negation unless a `closing` word does.
leading: more, less, too, very, even more, light, keep, 偏, 保留, 保持, 更, 太, 不够, 不太, 统一
closing: 了
# After one of these, a statement is one more complaint, and not the reason for the clause before it.
besides: and, also, plus, as well, in addition, additionally, and also, 还有, 另外, 而且, 并且, 还, 也, 此外, 再就是, 对了, 又
# The role that a word has instead when it ends its clause.
at_end:
  also: too
  filler: otherwise
  keep: 正好, 刚好, 刚刚好, 正合适
  remove: >-
    off, take off, get off, 删光, 清光, 去光, 洗掉, 洗干净, 抹光, 剥掉, 剥离, 清空, 擦光, 丢掉, 扔掉, 去一去, 消一消,
    一律不要, 统统不要, 通通不要, 全不要, 别出现, 抹平, 铲掉, 刮掉
then: 再
# Between two turns or two scalings, these say that both are to be done.
sequence: then, and then, after that, afterwards, followed by, 然后, 接着, 之后, 随后
# Before a request's first comma, these mean "instead".
correcting: no, scratch that, no wait, wait no, actually no, 不, 不对, 不是, 哦不, 说错了, 打错了
# With one of these, a statement asks for something or spares something.
hinting: >-
  needs more, would be (great|nice|awesome|amazing|lovely|perfect), would look, matters, exempt, excluded, off limits,
  private, confidential, is what i want, not to be (touched|changed|altered), (dont|doesnt) count, in the style of,
  好看, 重要, 隐私, 保密, 例外, 效果, 质感, 不算, 不包括, 不在内
# Words with one of these may restrict the request or add to it, and are never left out as a remark.
limiting: >-
  (当|算)我没说, (come|comes|go|goes) first, (is|are) (the|our|my) [main|top] (focus|priority), 用不(上|着|到),
  (are|am|im|were) (dropping|removing|retiring|discontinuing|pulling),
  (loves|likes|adores|is proud of|is fond of) (her|his), (love|like|adore|are proud of|are fond of) their,
  provided, providing, as long as, so long as, assuming, supposing, on condition, in the event, whichever,
  whatever (came|comes|was|were|has|have|is|looks), aside, excepted, barring, excluded, exempt, off limits, omitted,
  skipped, ignored, (pass|skip|jump) over, pass on, steer clear, stay (away|clear|off|out), (can|could|will|must) wait,
  for later, (is|are) (done|finished|sorted|handled),
  already (done|finished|fine|ok|edited|fixed|sorted|have|has|had|got),
  (dont|doesnt|do not|does not|wont) need (it|this|that|any|anything|them), (dont|doesnt) count,
  (restricted|limited|confined|applies|apply|applicable) to, (limit|restrict|confine) (it|this|that|them|yourself),
  (that|this|same|which) goes for, (talking|thinking) (about|of), referring to, specifically, particularly,
  in particular, namely, (start|begin) with the, (try|test|trial) (it|this|that) on, test on, careful, watch (out|the),
  mind the, beware, survive, (mustnt|shouldnt|cant|must not|should not) (show|appear|be seen|be visible), ruin, spoil,
  (is|are) in the way, eyesore, i hate the, remaining, rejected, unsold, leftover, unedited, flagged, starred, marked,
  selected, chosen, shortlisted, newer, earlier, latest, previous, closeup, close ups, outtake, keeper,
  draft (photos|images), yesterdays, (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays),
  (top|bottom|last|first|second|next) (row|batch|page|dozen|few|lot), provided (they|it|that), close up (photos|shots),
  flatlay, sans, (numbers|nos) from, in the shape of, shaped like, special case, an exception, handled the, dealt with,
  taken care of, once the, reshoot, dupe, spares, b roll, (the|another) other (batch|set|lot), final few, depending,
  top (three|five|ten), 前提, 条件是, 只要是, 除非, 假如, 假设, 的才, 才需要, 才弄, 才改, 才处理, 限于, 局限, 适用范围,
  范围是, (指|说)的是, 特指, 尤其是, 特别是, 主要是针对, 优先, 先(弄|做|改|处理|修), (拿|挑|抽|选)(一|两|三|四|五|几)张,
  另说, 另算, 另外处理, 另行, 回头再, 以后再, 先放着, 先不, 暂不, 暂时不, 搁着, 不在此列, 不在其中, 不包括, 不包含,
  不算, 排除, 例外, 免了, 略过, 略去, 绕开, 避开, 躲开, 放过, 已经(好|行|可以|弄好|修好|改好|处理好|处理过|修过|有)了,
  小心别, 当心, 留意, 留神, 别伤, 保住, 煞风景, 碍事, 不能出现, 第(二|三|四|五|两)(批|组|页|排|套|场),
  (上|下|前|后)半(场|段), (前|后|上|下)(一|面那)(批|组), 剩下, 剩余, 余下, 跳过去, 另行处理, 单独处理, 特例, 视情况,
  看情况, 备用的, 很重要, 要紧, (补|重)拍[的], (i|we) (mean|meant) the,
  never mind the, forget the, another day, some other time, separately, happy with, 满意, 正好, 刚好, 没问题, 私人的,
  改天, 要的是, 无所谓, 不含
# A clause that opens with one of these is a request, whatever follows.
requesting: >-
  please, pls, plz, kindly, can, could, would, will, lets, try, maybe, (can|could) (someone|somebody|anyone),
  请, 请你, 麻烦, 麻烦你, 帮, 帮我, 帮忙, 给我, 替我, 能不能, 能否, 可不可以, 可以, 能, 顺便, 顺手
# "It has a green cast" and "still blurry" complain, unless the clause is `giving` it one.
unwanted: cast, color cast, 色偏
possessing: have, got
only: >-
  just, only, solely, exclusively, 只, 只要, 只有, 仅, 仅仅, 仅限, 只限, 只需, 只需要, 只针对, 单独,
  (只|仅)(把|将|给|对)
fronting: 把, 将, (只|仅)(把|将)
giving: give, apply, make
# After one of these, or before a `styling` word, a fault is wanted: "make it grainy", "a hazy look".
causing: make, give, apply, turn, render, with, 来点, 来个, 打造, 营造
styling: >-
  look, effect, style, vibe, feel, aesthetic, finish, filter, kind of (look|feel|vibe), 效果, 风格, 感, 滤镜, 氛围, 感觉,
  那种, 的那种, 那感觉, 那味儿
portion: some, touch of, hint of
# These change a quantity without saying which way.
adjusting: adjust, tweak, edit, modify, shift, fix, correct, process, 调, 调整, 调节, 处理, 修
# After a negation and before an adjective, "too".
thus: so, this, that, as, 这么, 那么
# "Too", unless the clause is a wish.
leaning: 偏, 发, 泛
# "And" in a wish, and otherwise "is".
both: 又, 既
# The subject, where it is all that an edit is for: "keep her sharp", "brighten him".
sitter: her, him, me, us, 我, 我们, 他, 她
# Function words that may name a thing: "the ship", "remove the cup and can".
noun_too: ship, can, stick, display, present, paint, dye, dial, switch, show, well, snow, card
either: or, 或, 或者
# Together, "down": "pull the exposure back".
pulling: pull, dial, knock, ease, rein
receding: back
orientation:
  tall: portrait, vertical, upright, 竖, 竖版, 竖图, 竖屏, 竖向
  wide: landscape, horizontal, 横, 横版, 横图, 横屏, 横向
persisting: still, 还是, 仍然, 依然
# "Take 10% off the brightness".
subtracting: >-
  off
side:
  width: wide, width, (no|not) wider than, 宽, 宽度, 最宽
  height: high, tall, height, (no|not) (taller|higher) than, 高, 高度, 最高
putting: all over, across, everywhere, diagonally, 在, 到, 放, 放在, 写在, 打在, 印在
against: on, onto, against
resembling: like, look, feel, style, 像, 风格, 一样, 一个色调
# The dark tones, not a shadow to add.
tonal: shadows

# Direction.
up: >-
  more, increase, raise, boost, up, higher, high, stronger, strong, strengthen, enhance, improve, intensify, amplify,
  bump, pump, crank, push, lift, heighten, greater, extra, heavier, heavy, maximize, accentuate, emphasize, bring out,
  enrich, twice as (much|strong), turn (it|them|that) up, amp, punch up, better, harder, even more, deepen, deeper,
  pull up, too (big|large), bring up, come up, jack up, ramp up, dial up, step up, beef up, kick up, max out, enhanced,
  pump up, bump up, crank up, bring forward, exaggerate, step it up, turn up, crank it up, bump it up, boost up,
  lift up, pull it up, push up, notch up, drive up, dial it up, elevate, augment, supercharge, plenty of, nudge up,
  增加, 提高, 提升, 增强, 加强, 加大, 增大, 高, 强, 大, 多, 更, 更加, 重, 加重, 拉高, 上调, 升高, 强化, 拉, 提, 增,
  明显, 足, 拉满, 强烈, 浓, 深, [不]太大, 拉一拉, 拉起来, 提一提, 提上来, 往上[拉|调|提], 加一加, 拔高, 抬高, 抬, 强调,
  加浓, 加上去, 调上去, 拉上去, 拉上来, 推高, 加量, 给足, 再厉害, 厉害, 加码, 往高了, 调大, 拉大, 开大, 往上调调,
  往上加, 往上抬
add: >-
  add, add in, insert, include, introduce, put in, tack on, burn in, bake in, 加, 添加, 加上, 加入, 添, 打上, 打, 带,
  带上, 配, 配上, 补, 贴, 贴上, 盖, 叠加, 印上, 附上, 来点, 挂个, 铺, 叠, 盖个, 加盖, 带个, 嵌, 嵌上, 附带, 接上, 补上,
  题上, 盖在, 加满, 挂上, 压个, 加一道, 加条
down: >-
  less, decrease, reduce, lower, low, down, drop, lessen, weaker, weak, weaken, tone down, dial back, dial down, cut,
  cut down, cut back, ease, ease off, back off, pull back, minimize, diminish, subdue, suppress, tame, fewer, subtler,
  more subtle, gentler, half as (much|strong), pull down, minus, ease up, lay off, go back, knock (down|back),
  (tone|turn|dial|bring|pull) (it|them|that) (down|back), not (so|as|that), not quite (so|as), no longer,
  (isnt|arent|is not|are not|doesnt look|dont look) (so|as|that), not as much, fainter,
  not [quite] (so|as|that|very) much, soften, softer, too (small|tiny), come down, [go] easy on,
  tone (it|them|that) down, take down, take (it|them) down, turn down, bring down, rein in, calm, calm down, mellow,
  mellow out, scale back, roll back, knock off, relax, dampen, damp down, mitigate, alleviate, temper, curb, rein back,
  wind back, step down, notch down, take the edge off, shave, shave down, trim back, take off some, lessened, tamp down,
  ease up on, take it easy on, cut back on, bring back down, 回来, 收回来, 拉回来, 降低, 减少, 减小, 减弱, 减轻, 低, 弱,
  小, 少, 降, 减, 下调, 下降, 压, 压低, 拉低, 弱化, 轻, 淡化, 收, 淡, 浅, (不要|别|不用|没|不|不应该)(那么|这么), 减淡,
  [不]太小, 压一压, 压下来, 压下去, 降一降, 降下来, 往下[拉|调|压], 收一收, 削弱, 抑制, 调下去, 调下来, 拉下来, 拉下去,
  减一减, 降下去, 压住, 缓和, 缓解, 减缓, 削减, 调小, 收敛, 往低了, 降点, 减点, 压点, 往回收, 往回拉, 往回调, 收回,
  往下调调, 往下收, 收着点, 往下降
less: >-
  less, not [quite] (so|as|that), (isnt|arent|is not|are not|doesnt look|dont look) (so|as|that), no longer,
  (不要|别|不用|没|不|不应该)(那么|这么)
# Adjectives that, after "is", say how a quantity stands: "the contrast is low".
plain: >-
  high, low, strong, weak, heavy, too (big|large|small|tiny), 高, 低, 强, 弱, 大, 小, 重, 轻, 浓, 淡, 深, 浅, 多, 少,
  明显, 强烈, [不]太(大|小)
# With "is", "not … enough": "it is not that bright".
understating: not [quite] (so|as|that), (isnt|arent|is not|are not|doesnt look|dont look) (so|as|that)
more: more, even more, 更, 更加
remove: >-
  remove, delete, erase, get rid of, rid of, eliminate, lose, take (out|away|off), (is|are|be) (taken out|removed),
  edit out, photoshop out, clone out, wipe, wipe out, strip, ditch, kill, drop the, clear away, clean off, scrap,
  cancel, disappear, vanish, gone, go away, away, out of, removal, get out, paint out, brush out, rub out, omit,
  discard, exclude, forget the, undo, turn off, nuke, zap, axe, purge, scrub, scrub out, shop out, photo shop out,
  edit away, erase out, clone away, airbrush out, retouch out, heal, take away, do away with,
  (has|have|needs|need) to go, must go, should go, shouldnt be (there|in it|in the shot|in the picture),
  (doesnt|dont) belong, (photoshopped|edited|taken|shopped) out, tone out, taken away, obliterate, eradicate, expunge,
  scrape off, peel off, wipe off, wipe away, rub off, clean away, patch out, patch over, paint over, spot heal, inpaint,
  content aware fill, magic erase, (cleaned|wiped|brushed|scrubbed) (off|away|out), not show, not to show,
  (not|no longer) be visible, 去掉, 去除, 去, 除去, 删除, 删掉, 删, 删去, 移除, 消除, 擦掉, 擦除, 擦去, 抹掉, 抹去,
  抹除, 清除, 清掉, 拿掉, 拿走, 弄掉, 修掉, p掉, p走, p没, 涂掉, 祛, 祛除, 取消, 撤掉, 消掉, 搞掉, 处理掉, 清理, 清理掉,
  移走, 移掉, 消失, 干掉, 关掉, 消, 抹, 擦, 除掉, 去了, 删了, 抹了, 擦了, p了, 修没, 弄没, 弄走, 清走, 剔除, 摘掉, 扣掉,
  不要了, 碍眼, 太碍眼, 抹消, 涂抹掉, 消除掉, 去除掉, 删除掉, 清除掉, 移除掉, 擦干净, 去干净, 清干净, 修干净, p干净,
  拿开, 挪走, 撕掉, 揭掉, 清一下, 清一清, 去一下, 删一下, 擦一下, 抹一下, 消一下, 清了, 弄干净, 修了, 拿了, 撤了, 给去,
  不想要了, 抹干净, 删干净, 去了吧, 擦干净了, 都不要了, 清理干净, 清除干净, 处理干净, 收拾干净, get rid, 弄掉它, 抠了它
too: >-
  too, too much, too many, overly, excessive, excessively, overdone, overdo, over the top, overboard, too far,
  too (big|large|small|tiny), than (i|we) (want|wanted|like|need), than (id|i would) like,
  than (it|they) (should|needs to|need to) [be], than (necessary|needed), a (bit|little|tad) much, (this|that) much,
  than (i|we) (expected|thought|hoped|intended|remember), than expected, than (it|they) (really|actually) (is|are|was|were),
  than the (real|actual) (thing|product|item|one|color|fabric), than (in real life|in person|real life|reality|in reality),
  than (it|they) (looked|looks|look|was|were|is|are) in (real life|person|reality),
  比(实物|实际|真的|真人|现场|肉眼|现实)[看到的|看着|看起来|颜色][要|还], 比我(想要|想象|预想|预期)的[要|还], (加|拉|提|调)(多|猛|狠)了,
  leans, 太, 过, 过于, 偏, 过度, 过头, 太过, 过分, 泛, 发, 太多, 夸张了, 太大, 太小, 得(厉害|很|不行|要命), 死了,
  受不了, 太狠, 太过于, 嫌, 过多, 过量, 爆炸, 爆表, 过了, 过头了, 得慌, 得离谱, 得过分
lack: >-
  not enough, too little, too few, lack, lacking, insufficient, missing, (isnt|arent) enough, enough, needs more,
  (have|has|theres|there is) no, nowhere near, (not|isnt|arent) very, (hardly|barely) any, very little,
  (has|have) little, poor, barely, not much, (isnt|is not) much, short on, low on, deficient in,
  一点(都|也)不, 不够, 不足, 缺, 缺少, 缺乏, 欠, 不太, 不怎么, 没什么, 不是很, 不太够, 不太(大|小), 不是很够, 差, 差了,
  (降|减|压)(多|猛|狠|过)了, 欠缺, 不太足, 不是很足, 差点, 差一点
not: >-
  dont, do not, no, anything but, neither, never, without, no need [to|for], no more, avoid, instead of, rather than, shouldnt,
  should not, (dont|do not) like, stop making, doesnt need, dont need, cant be, mustnt, must not, (dont|do not) want,
  wouldnt want, its not that (its|it is|theyre), hate, dislike, with no, none of, no need for, skip, 不要, 别, 不用,
  无需, 不需要, 不必, 不想, 不想要, 不应该, 勿, 不能, 禁止, 而不是, 不加, 无, 不带, 不喜欢, 避免, 没必要, 不可以, 不许,
  不准, 不得, 免, 甭, 千万别, 请勿, 别放, 不要加任何, 不加任何, 不带任何, 不要任何, 不用加
denying: dont, do not
isnt: non, not, isnt, arent, doesnt, wasnt, not nearly, unless, 不, 没, 没有, 不是
state: >-
  (is|are|its|looks|look) so, im, am, is, are, was, were, its, theyre, thats, looks, seems, feels, appears, has, came out,
  turned out, isnt, arent, doesnt, (come|comes) out, theres, (is|are) (looking|coming out), touches,
  (has|have) (gone|turned|come out), (is|are) all, went, 有点, 有点儿, 有些, 有一点, 有一些, 很, 好, 比较, 挺, 是, 就是,
  是不是, 有, 不, 没, 没有, 严重, 特别, 非常, 略显, 满是, 全是, 净是, 到处是
fix: >-
  fix, correct, repair, mend, improve, rescue, sort out, deal with, clean up, clear up, neutralize, balance, normalize,
  even out, recover, sort, tidy, tidy up, cleanup, salvage, save (it|them|this), take care of, resolve, remedy, cure,
  compensate for, counteract, do something about,
  clean (it|this|them|this photo|this picture|this image|the photo|the picture|the image|this pic) up, fix up,
  fix (it|this) up, cleaned up, touching up, sort (it|them|this|that) out,
  修复, 修正, 校正, 纠正, 矫正, 校准, 改善, 解决, 救, 拯救, 优化, 还原, 恢复, 修好, 补救, 挽救, 救回来, 救一救, 调回来,
  整好, 弄好, 调好, 改正
keep: >-
  (is|are) (fine|good|great|ok|okay|perfect|nice|lovely), keep [the] original, keep, preserve, retain, maintain, leave, unchanged,
  untouched, alone, as is, protect, stay, as (it is|they are),
  (without|dont|do not) (blowing|clipping|losing|blow|clip) [out], where it is, keeping, intact,
  (leave|left) (it|them) (alone|as is|as they are|be), as (shot|they were shot), stay the same, remain, remain the same,
  unaltered, unedited, unaffected, can stay, stays put, spare, hands off, left alone, left untouched, left as is, kept,
  as it stands, true to the original, (stay|remain) (as is|unchanged|as it is|as they are|untouched),
  (looks|look) (fine|good|ok|okay), (is|are) (alright|all right|spot on), hang on to, hang onto, hold on to, hold onto,
  carry over, (leave|left) be, stays as is, (must|has to|should) (stay|remain), 没问题,
  (保留|保持)(原来的|原本的|原有的), 保持, 保留, 维持, 不变, 不动, 别动, 不要动, 挺好的, 很好的, (保持|维持)(不变|原样),
  原样, 保持原样, 留着, 留下, 不用动, 不用改, 不能动, 不能变, 别变, 不要变, 照旧, 维持原状, 别碰, 不要碰, 不受影响,
  是对的, 没毛病, 一点别动, 千万别动, 不许动, 不准动, 不可以动, 不要改动, 不要改变, 别改变, 不作改动, 不做改动,
  原封不动, 保持现状, 保持原来的样子, 跟原来一样, 和原图一样, 保住, 保留住, 留住, 保住了, 别丢, 不要丢, 不能丢,
  保持原色, 维持原色, (别|不要|不能)变色, (别|不要|不能)跟着(变|动|改), 不跟着变, (别|不要|不能)弄(没|丢)[了], 给我留着,
  得留着, 原样保留, 保留下来, 照原样, 跟原(片|图)(保持一致|一致|一样|保持一样),
  (is|are) (deliberate|intentional|on purpose), 是(故意|特意|我加|我特意加|我故意加)的
# These ask that a thing stays in the picture, where other `keep` words ask that it does not change.
retaining: >-
  keep, retain, preserve, keeping, keep [the] original, (without|dont|do not) (blowing|clipping|losing|blow|clip) [out],
  保留, 留着, 保留下来, 留下, 保留(原来的|原本的|原有的), 换
# These say that a part needs no edit of its own, and so do not shield it from one for the whole photo.
praising: >-
  (is|are) (fine|good|great|ok|okay|perfect|nice|lovely), (looks|look) (fine|good|ok|okay), (is|are) (alright|all right|spot on),
  没问题, 挺好的, 很好的, 是对的, 没毛病
same: the same, same
# In a follow-up, takes out the step that it speaks of.
revert: >-
  (keep|use|restore|bring back|back to|go back to|return to|revert to) [the] original, revert, reset, back to normal,
  as (it was|they were) [before], put (it|them) back [as before|how it was|how they were], the way (it was|they were),
  like before,
  恢复(原样|原状|原来的|成原来的), 还原, (保留|保持|用|换回|改回)(原来的|原本的|原有的), 改回去, 变回去, 回到原来,
  还是原来的好, 恢复默认
except: >-
  everything except [for], excluding, aside from, but not (on|for), except, except for, apart from, other than, besides,
  (all|everything|everyone|everybody|people) but, with the exception of, save for, everything but, barring, 除外, 除了,
  以外, 之外, 除, 除开, 刨去, 刨除, 抛开

# As a multiple of the usual amount.
degree:
  0.35: >-
    a tiny (bit|touch|amount), a hair, a smidge, a smidgen, ever so slightly, very slightly, a teeny bit,
    a tiny little bit, a little tiny bit, just barely, a teensy bit, the tiniest bit, a very small amount, tiny bit,
    tiny amount, teensy bit, the slightest bit, a fraction, a sliver, [那么]一点点, 一丢丢, 一丁点, 微微, 一点点儿,
    一小丢, 稍稍微
  0.6: >-
    [a] bit, [a] little, [a] little bit, a touch, a tad, tad, slightly, slight, somewhat, a hint, hint of, a shade,
    subtle, subtly, gently, gentle, lightly, mildly, mild, softly, faint, a notch, kind of, kinda, sort of, a wee bit,
    abit, a small amount, faintly, marginally, a small bit, light touch, a nudge, minor, minimal, minimally,
    barely noticeable, a wee touch, a whisker, a scosh, a skosh, a dash, a pinch, a splash of, ever so gently, modestly,
    modest, delicately, delicate, understated, conservative, conservatively, a smidgeon, a trifle, a soupcon, 一个度,
    一点, 一点儿, 点, 点儿, 一些, 些, 稍微, 稍, 稍稍, 略, 略微, 轻微, 轻度, 微, 有点, 有点儿, 有些, 有一点, 有一些,
    淡淡, 轻轻, 少许, 少量, 小幅, 略显, 稍许, 浅浅地, 一丝, 一小点, 有一点点, 些许, 稍为, 稍加, 略加, 轻轻地, 小小地,
    一丢, 一咪咪, 略略, 一级, 一格, 柔柔, 小幅度, 轻微地, 力度(小|轻)(些|点|一些|一点), 下手轻[些|点|一些|一点]
  1.0: >-
    moderately, moderate, medium, fairly, reasonably, sensibly, a moderate amount, a normal amount, a medium amount,
    适当, 适度, 适量, 中等, 比较, 很, 挺, 适中, 正常程度, 中度, 恰到好处
  1.4: >-
    quite, quite a bit, a good bit, a fair bit, pretty, noticeably, visibly, rather, very, a good deal, a fair amount,
    a decent amount, appreciably, distinctly, 不少, 相当, 非常, 特别, 十分, 蛮, 颇
  1.8: >-
    [a] lot, lots, alot, much, way, far, a great deal, a ton, tons, significantly, significant, considerably, greatly,
    substantially, strongly, heavily, dramatically, drastically, super, seriously, loads, heaps, a whole lot, a bunch,
    big time, markedly, aggressively, aggressive, intensely, terribly, awfully, horribly, incredibly, tremendously,
    enormously, severely, radically, boldly, generously, majorly, really really, 很多, 好多, 许多, 大幅, 大幅度, 大大,
    大力, 重度, 严重, 超, 超级, 使劲, 狠狠, 猛, 明显地, 巨, 贼, 超级无敌, 非常多, 特别多, 大量, 用力, 得厉害一点,
    厉害一点, 狠一点, 狠一些, 强力, 大胆, 下狠手, 往死里, 大大地, 力度大[一]点, 力度大(些|一些), 力度加大, 力度拉满,
    下手重[些|点|一些|一点]
  2.5: extremely, massively, hugely, extreme, 极, 极度, 极其
  4.0: completely, totally, fully, entirely, all the way, to the max, max, as much as possible, 完全, 彻底, 拉满, 到最大, 加满
fraction:
  0.5: half, half as, in half, half (size|the size), 一半, 减半, 二分之一, 砍半, 对半, 折半
  0.333: >-
    a third, one third, third, 三分之一
  0.75: three quarters, 四分之三
  0.667: two thirds, 三分之二
  0.25: a quarter, one quarter, quarter, 四分之一
times:
  2: twice, twice as, double, 翻倍, 双倍, 翻一倍
  3: triple
  4: quadruple
pixels:
  1920: full hd, fhd
ratio:
  "21:9": >-
    ultrawide, cinema crop, cinemascope, 电影宽幅, 带鱼屏, 宽银幕[比例], 超宽屏
  "1:1": >-
    square, squared, sq, 正方形, 方形, 方图, 正方, 方的, 方块, 见方, 方画幅, 方构图, 方形构图, 正方构图, 方版, 四方
  "16:9": widescreen, wide screen, hd (format|shape), youtube (format|shape), 宽屏, 宽屏比例
  "9:16": >-
    (instagram|ig|insta) (story|reel), story (size|format), (tiktok|reels|shorts|snapchat) (format|size|shape),
    phone wallpaper, vertical video (format|size), (instagram|ig|insta) (story|reel) (size|format|crop), 手机壁纸,
    竖屏视频(比例|尺寸), 抖音(比例|尺寸)
  "4:5": (instagram|ig|insta) (portrait|vertical)
width_height:
  5in 3.5in: (5|五)寸[照|照片]
  6in 4in: (6|六)寸[照|照片], 4 r
  7in 5in: (7|七)寸[照|照片]
  8in 6in: (8|八)寸[照|照片]
  10in 8in: (10|十)寸[照|照片]
  12in 10in: (12|十二)寸[照|照片]
  210mm 297mm: a 4
  148mm 210mm: a 5
  297mm 420mm: a 3
  1200 630: (og|open graph|social (share|sharing|preview)) (image|card|size), open graph, link preview (image|size)
  1200 628: twitter card, (twitter|x) (post|link) image
  1584 396: linkedin (banner|cover)
  1500 500: twitter (header|banner)
  820 312: facebook cover
  900 383: 公众号(封面|头图|首图)
  1280 720: youtube thumbnail

place:
  top: >-
    top, upper, up top, at the very top, 上面, 顶部, 顶端, 上方, 上边, 上部, 最上面, 最上方, 正上方, 上面(一点|一些),
    顶上, 上端
  bottom: >-
    bottom, underneath the (photo|image), 底部, 底端, 下方, 下边, 下部, 下面, 底下, 最下面, 最下方, 正下方, 底边, 下端
  left: left, left hand, 左, 左边, 左侧, 左面
  right: right, right hand, 右, 右边, 右侧, 右面
  center: >-
    center, middle, in the (middle|center), centered, central, dead center, 中间, 中央, 中心, 正中, 正中间, 正中央,
    居中, (放|摆|移)[在|到](中间|正中|中央|正中间|中心), 当中, 正当中, 画面中央, 置中, 中心位置, 中间位置,
    (放|摆|移)[在|到]画面(中间|正中|中央|正中间|中心)
  top-left: (top|upper) left, upper left hand, top left hand, northwest, 左上, 左上方, 左上部, 左上侧
  top-right: (top|upper) right, upper right hand, top right hand, northeast, 右上, 右上方, 右上部, 右上侧
  bottom-left: (bottom|lower) left, lower left hand, bottom left hand, southwest, 左下, 左下方, 左下部, 左下侧
  bottom-right: (bottom|lower) right, lower right hand, bottom right hand, southeast, 右下, 右下方, 右下部, 右下侧
opposite_sides:
  left-right: both sides, the sides, either side, 左右, 两边, 两侧, 左右两(边|侧)
  top-bottom: 上下, 上下两(边|侧)
half:
  0% 0% 50% 100%: left half, 左半(边|部分), 左边一半
  50% 0% 50% 100%: right half, 右半(边|部分), 右边一半
  0% 0% 100% 50%: (top|upper) half, 上半(边|部分)
  0% 50% 100% 50%: (bottom|lower) half, 下半(边|部分)
opacity: opacity, opaque, alpha, 不透明度, 透明度
watermark: watermark, 水印
margin: >-
  margin, padding, white space, whitespace, (even|equal) (margins|padding), inner margin, gutter,
  (consistent|uniform|the same|same) (margins|padding), 四周留白, 留白, 边距, 留边, 内边距, 空边, 安全边距
# A small number beside one of these counts stops.
in_stops: exposure, 曝光, 曝光度, 曝光补偿
corner: corner, side, edge, 角, 角落

color:
  offwhite: off white
  "#fbf7ee": 奶白色, 乳白[色], milk white
  "#de2910": 中国红, 国旗红, 喜庆红
  "#f7c9d4": 樱花粉[色], 嫩粉[色], cherry blossom pink
  "#ffd400": 明黄[色], 亮黄[色]
  "#c8a273": 原木色, 木色, 牛皮纸[的][颜]色, kraft [brown|paper color]
  "#e3bc9a": nude, 裸色, 肉色
  "#b76e79": 玫瑰金[色]
  "#f26b1d": 橘[色], 爱马仕橙
  "#002fa7": 克莱因蓝, klein blue
  "#81d8d0": 蒂芙尼蓝, tiffany blue
  "#d9c29a": 香槟金[色]
  "#b5a642": brass, 黄铜色
  heathergray: 麻灰[色], 花灰[色]
  "#a3b18a": 豆沙绿[色], 豆绿[色]
  "#cfe6f7": 淡蓝[色]
  "#d3efd0": 淡绿[色]
  "#e3d7f4": 淡紫[色]
  "#7d93a8": 灰蓝[色], 蓝灰[色], blue gray, gray blue, steel gray blue
  "#8fa38c": 灰绿[色], 绿灰[色], gray green, green gray
  "#c9a9a6": 灰粉[色], 粉灰[色], gray pink
  "#9a8fa8": 灰紫[色], 紫灰[色], gray purple
  "#8a4b32": 红棕[色], 棕红[色], red brown, reddish brown
  "#b98a44": 黄棕[色], 棕黄[色], yellow brown
  "#c79bd6": 粉紫[色], 紫粉[色]
  "#1f9a94": 蓝绿[色], blue green
  "#e8dcc4": natural (canvas|linen|cotton), undyed, 本白[色], 原色, 亚麻本色
  "#b5835a": light brown, 浅棕[色], 浅咖[啡][色]
  "#4a2c17": dark brown, 深棕[色], 深咖[啡][色]
# By itself, a colour after one of these is a backdrop.
solid: pure, plain, seamless, solid, clean, studio, flat, 纯, 纯白[色], 纯黑[色]
two_colors: black (and|&) white, 黑白
hue: red, orange, yellow, green, blue, purple, pink, brown, gray, white, black, (红|橙|黄|绿|蓝|紫|粉|棕|灰|白|黑)[色]
# The share of white, or below 0 of black, that the word mixes into the colour after it.
shade:
  0.55: light, lighter, lightish, 浅, 淡
  0.7: pale, pastel, baby, very light
  0.4: soft, dusty, muted, 莫兰迪
  -0.4: dark, darker, deep, darkish, 深, 暗, 黯
  0: >-
    pure, solid, plain, matte, glossy, bright, clean, flat, true, vivid, jet, snow, studio, seamless, warm, cool,
    heather, heathered, neutral, rich, classic, crisp, stark, brilliant, simple, 纯, 正, 亮, 鲜, 全, 暖, 冷, 纯净, 经典,
    哑光, 亮面, 磨砂
tone: >-
  tone, ton, tint, tinge, hue, cast, color cast, undertone, shade, wash, glow, filter, effect, overlay, toning,
  overtone, toned, tinted, tonality, palette, color (palette|scheme|tone), 色调, 调子, 色偏, 色温, 滤镜, 基调, 色系,
  调性
# A tone and its direction in one word.
toned: (暖|冷)(色|调|色调)
transparent: transparent, transparency, see through, 透明

# What follows these may be text to write, even without quotation marks.
caption: >-
  text, caption, watermark, title, label, signature, stamp, tagline, slogan, headline, 文字, 水印, 标题, 文案, 字幕,
  署名, 字, 标语, 落款
badge: >-
  badge, sticker, banner, ribbon, tag, pill, 标签, 角标, 贴纸, 价签, 横幅, 徽章, 标, 小标, 圆章, 印章, 戳, 章, 图章
# Beside one of these, words in capitals are text to write.
lettering: >-
  put, with, need, name, say, says, stamp, slap, whack, stick, pop, print, place, overlay, tile, tiled, repeat,
  repeated, across, sign, credit, mark, word, each one, with the word, letters, bold, in bold, mark as, 加上, 平铺, 铺,
  标, 标上, 印, 一行, 落款, 打个, 打上, 标个, 字样
# Words that name some text and do not give it.
unspoken: >-
  description, script, code, config, address, phone number, something, anything, 一下, 上去, 地点, 地址, 名字, 手机号,
  电话, 店名, 脚本, 代码, 配置, 接口, 程序, 文案, 介绍, 描述, 时间, 日期, 价格, 活动时间, 型号, 尺码, 我, 点, 些, 的话,
  标题, 卖点, 广告语, 宣传语, 对应的, 相应的, 各自的, 它的, 内容, 名称, 编号,
  (alt|替代)(文本|文字|描述|标签|属性)
saying: >-
  saying, that says, which says, that reads, reading, write, with the words, (that|which) (says|reads), labeled,
  captioned, that say, 写上, 写着, 内容是, 内容为, 写, 配文, 写的是, 文字是, 内容写, 配字, 写个, 写一句, 写一行, 文字写,
  题上, 题字
recoloring: >-
  variant, variation, version, recolor, re color, colorway, dye, repaint, color (option|variant|variation|version),
  colorways, mock up, mockup, [also] (comes|come|available|sold) in,
  版本, 换色, 改色, 变色, 配色, 换颜色, 改颜色, (两|三|四|五|几)(个|种)(颜色|色), 色款, 换个色, 换个颜色, 多色
# Asks for a light hand with the other edits.
restraint: >-
  (keep|keeping) (it|them|things|the look|the edit|the result|her|him) [looking] (natural|realistic|real|subtle|believable|tasteful),
  (make|have) (it|them) [still] look natural, natural looking, still (look|looks|looking) natural,
  nothing (crazy|drastic|too heavy|over the top), (dont|do not|without) (overdo|overdoing) it,
  (dont|do not) make (it|them|her|him) look (fake|plastic), not (fake|plastic|overdone),
  (keep|keeping|preserve|retain) [the] [natural] skin texture, (keep|keeping) the pores,
  (make|have) (it|them) look (real|realistic), naturally, without looking (fake|overdone|edited|photoshopped|unnatural),
  go easy on it, nothing (plastic|fake|heavy), not too plastic,
  without (blowing|burning) [out] the (sky|whites|background),
  nothing too (dramatic|strong|obvious|extreme|harsh|much|crazy|intense|fancy),
  (still|but still) (real|realistic|natural|believable), keep it (light|gentle|understated|low key|minimal),
  not too (obvious|dramatic|heavy handed),
  (keep|keeping) [the] (skin|skin tone|skin tones|faces) [looking] (natural|realistic|believable),
  without (making|turning) [the] skin (orange|red|weird),
  without (going overboard|going too far|going over the top|overcooking it),
  (dont|do not) go (overboard|too far|crazy|mad|nuts|over the top), without changing (her|his|their) features,
  (dont|doesnt) want to look (plastic|fake), nothing over the top, (keep|keeping) (it|them) (honest|true to life),
  no (plastic|waxy|doll) (skin|look|faces), (保持|要|尽量|看起来要|效果要)自然[一点|点|些], 自然(一点|点|些)就(好|行),
  (别|不要)[太|弄得太|修得太](假|夸张|过), (别|不要)修过[头|了], 保留(皮肤|肌肤)(纹理|质感),
  (别|不要)磨[得]太[狠|厉害|过], (要|得|尽量|但要)真实[一点|点|些], (别|不要)太(明显|过分|刻意), 看不出修过,
  不要有修图痕迹, 轻一点就(好|行), (肤色|皮肤)[要|得|保持|尽量]自然[一点|点|些], (别|不要)太(狠|猛|过火), 别过火,
  点到为止, 差不多得了, (别|不要)动脸型, (别|不要)让人看出来, (别|不要)(修|动)身材, (别|不要|不能)失真,
  (别|不要)(磨|修|p)成(塑料脸|假人|蜡像|网红脸|面具脸), (别|不要)(像|有)塑料[感], 淡淡的就(行|好), 意思一下就(行|好),
  效果(轻|淡|弱)(一点|一些|点|些), 别下手太重, (别|不要)[磨成|修成]网红脸, (别|不要)磨[得]没(纹理|质感|毛孔)[了],
  not too in your face, without looking (waxy|like a doll|like plastic),
  keep it true to (life|the real thing|the actual color|the real color),
  (dont|do not|without) (wash|washing) out the colors

# Naming the output files.
renaming: >-
  rename, re name, name (it|them|these|each), name (the|all|each) (file|photo|image|output), call (it|them), file name,
  filename, named, number (them|these|the files|the photos|the images), renumber, prefix, suffix, append, prepend,
  (in|to) the names, name (by|after), sequence them, (to|of) (each|every) name, of the name, hash the names, naming,
  命名, 重命名, 重新命名, 改名, 文件名, 名字, 取名, 起名, 编号, 前缀, 后缀, 文件名称, 图片名, 图片名称, 照片名, 改名字,
  改名称, 名称, 档名, 命名格式, 命名规则, 命名方式
name_part:
  "${date}": >-
    date, date taken, (capture|shooting|shot|exif|creation) date, date (they were|it was) (taken|shot),
    when they were (taken|shot), capture time, chronologically, in (date|time|chronological) order, by time,
    日期, 拍摄日期, 拍摄时间, 拍照日期, 拍照时间, 时间顺序, 时间先后
  "${index:03}": >-
    number, counter, index, sequence, sequence number,
    (sequential|running|serial|incrementing) (number|numbering|counter), numbering, sequentially, in (order|sequence),
    consecutively, number (them|these|the files|the photos|the images), renumber, sequence them, numbered, by number,
    with numbers, zero padded, counting up, auto increment, 序号, 编号, 顺序, 数字, 流水号, 顺序编号, 三位[数]序号,
    自动编号, 递增, 连号, 按顺序编号, 流水编号, 排序号, 加数字, (三|3)位数[补零], 补零
  "${stem}": (original|old|existing|current) (name|file name|filename), 原文件名, 原名, 原来的(名字|文件名)
  "${width}w": width, 宽度
  "${width}x${height}": dimensions, size, width (and|&|by|x) height, 尺寸, 宽(x|乘)高, 宽高
  "${hash}": >-
    hash, content hash, fingerprint, cache busting [hash], hash the names, 哈希, 哈希值, 内容哈希, 指纹, 内容hash, 内容的(hash|哈希)
  "${folder}": folder name, (after|by|with) (the|its|their) folder, 文件夹名, 文件夹名字, 目录名, 按文件夹
