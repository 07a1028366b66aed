summary: "For Xiaohongshu (RedNote): a 3:4 JPEG of 1080x1440, with the subject centred in its own scene."
phrases:
  says: >-
    xiaohongshu, rednote, red note, little red book, xhs, 小红书, 小某书
steps:
  - tool: smart_crop
    params: {width: 1080, height: 1440}
output: {format: jpeg, quality: 92, max_bytes: 5MB}
checks: {aspect: "3:4", max_bytes: 5MB, format: jpeg}
