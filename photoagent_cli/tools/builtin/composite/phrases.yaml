distinct_by: [image]
edits:
  - says: >-
      logo, overlay, superimpose, composite, badge, sticker, stamp, emblem, brand mark, wordmark, 标志, 徽标, 图标,
      商标, 贴纸, 叠加, 角标, 台标, 店标, 品牌标, 会标, 店铺标, 赛事标, 二维码, 氛围框, 签名图
    takes: &takes {image_file: image, position: position, opacity: opacity, share: scale}
    allows: &allows >-
      watermark, paste, brand, company, shop, size, scale, blend, on top, <corner>, stamp, overlay, lay, stick, slap,
      near, along, width, wide, inset, signature, own, mark, branding, branded, badge, corner bug, image width,
      of the width, sign, round, crest, client, venue, plonk, plop, tuck, pin, affix, embed, emboss, imprint, bug,
      studio, agency, business, store, 水印, 大小, 店铺, 品牌, 公司, 混合, 印, 贴, 盖, 宽度, 占, 统一, 签名, 店, 店里,
      自己, 自家, 上面, 图标, 品牌标识, 标识, 叠, 叠上, 盖章, 角上, 套, 挂, 印章, 盖在, 当, 当作, 作为, 防伪标, 手写,
      手写签名, 铺, 全图, 戳, 怼, 甩, 摁, 按上, 扣上, 压, 压上, 糊上, 粘, 粘上, 安, 安上, 镶, 嵌, 嵌入, 植入, 烙, 烙上,
      打, 角落, 边角, 小角落, 机构, 工作室, 协会, 官方, 来源, 我家, 咱家
    never: [quote]
    options: &options
      - {says: "big, large, bigger, larger, too small, 大, 放大, 太小", times: {scale: 1.5}}
      - says: small, smaller, tiny, too (big|large), not too (big|large), little, 小, 缩小, 太大, (别|不要)太大
        times: {scale: 0.65}
      - says: >-
          semi transparent, semitransparent, translucent, [more] transparent, faint, fainter, subtle,
          barely (visible|there|noticeable), low opacity, half transparent, ghosted, discreet, see through,
          inconspicuous, unobtrusive, understated, not too (obvious|prominent|loud), 半透明, 透明, 淡, 若隐若现,
          不要太明显, 别太明显, 淡淡, (很|非常|特别)淡, (别|不要|不用)太(显眼|抢眼|醒目|招摇|突兀), 不起眼, 不显眼,
          不抢眼, 低调, 浅, 浅浅, 隐隐约约
        params: {opacity: 0.5}
      - says: &tiled >-
          tile, tiled, repeat, repeated, all over, wall to wall, in a grid, in a pattern, edge to edge, 平铺, 铺满,
          满屏, 全图平铺, 满版, 全画面, 重复[铺], 重复平铺, 循环铺, (加|贴|盖|印|打|布|放)满
        params: {tile: true}
      - {says: "multiply, 正片叠底", params: {blend: multiply}}
      - {says: "screen, 滤色", params: {blend: screen}}
      - {says: "soft light, 柔光", params: {blend: soft-light}}
    unless: [image]
    ask: ["Which picture file, such as logo.png?", "用哪个图片文件？比如 logo.png。"]
  - says: <image_file>
    needs: [add|place|caption|opacity]
    never: [saving, change, quote, resembling]
    takes: *takes
    allows: *allows
    options: *options
  - {says: <image_file>, beside: *tiled, takes: *takes, allows: *allows, options: *options}
  - says: <image_file>
    beside: >-
      put, use, apply, place, stick, slap, with, 放, 用
    never: [change, quote, resembling]
    takes: *takes
    allows: *allows
    options: *options
