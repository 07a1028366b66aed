summary: "For sending on WeChat: JPEGs of at most 1280 px, the size that it shrinks to, and 500 KB."
phrases:
  says: >-
    wechat, weixin, whatsapp, telegram, messenger, qq,
    (text|message|send) (it|them|these) to (a|my) (friend|mum|mom|family), to text, imessage, sms, vx, 微信, 朋友圈,
    钉钉, 发彩信, 发群里, 发到群里, 发家族群, 企业微信, 飞书, 微信(群|好友|聊天), 发(班级|家长|工作|同学|客户)群[里]
vars: {edge: 1280}
steps:
  - tool: crop_resize
    params: {long_edge: "${edge}", enlarge: false}
output: {format: jpeg, quality: 85, max_bytes: 500KB}
checks: {max_bytes: 500KB, format: jpeg}
