# Where one clause may end and the next begin, although no comma says so. See pauses.py.

# A statement or an order starts with one of these.
opens: >-
  i, i'm, im, i've, ive, i'll, we, we're, we've, it's, its, they, they're, theyre, there's, theres, that's, thats, as,
  (it|this) (is|was|looks), these (are|were|look), (the|my|our) (client|customer|boss|site|shop|lab|printer|camera|phone),
  to (pull|draw|keep|give|save|cut|speed|match|stop|avoid|hide|suit), please, pls, can you, could you,
  (brighten|darken|lighten|sharpen|remove|make|increase|decrease|reduce|blur|enhance|resize|convert|smooth|lower|raise|
  boost|fix|warm|cool|tone down|pixelate|center|centre|crop|lift|pull|strip|flip|rotate|get) (the|it|them|image|
  photo|picture|color|colors|contrast|brightness|saturation),
  more (contrast|saturation|color|colour), 我, 让, 好让, 帮我, 帮忙, 麻烦, 给我, 就是, 反正, 客户, 老板, 平台, 现在, 把视线, 把注意力, 给(后台|前端|客户|运营|官网|网站|小程序), 报名用, 打印用, 上传用

# These leave no doubt that a new clause starts, so it may be a remark of any kind.
subjects: it's, it (is|was|looks), its (too|way|so|a bit|a little|very|really), they're, theyre, they (are|were|look)

# A clause ends with one of these.
closes: >-
  too (dark|bright|big|yellow|blue), please, pls, plz, thanks, 了, 吧, 呗, 啊, 呢, 一下, 一点, 一些, 不好, 不行, 不够, 不上去, 不出去, 打不开, 急着要, 太差, 很差,
  太乱, 很乱, 太高, 太低, 太黑, 太暗, 太亮, 不对, 不准, 不一样, 看不清
