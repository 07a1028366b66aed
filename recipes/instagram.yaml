summary: "For an Instagram post: a 4:5 JPEG of 1080x1350, with the subject centred in its own scene."
phrases:
  hints: >-
    (for|on|to) [my|the|our] (instagram|insta|ig) [feed|post|grid], instagram (ready|post|feed|size),
    (instagram|insta|ig) (carousel|grid|posts|format|crop), the gram, instagram, insta, ig (feed|post|grid), 发(ins|ig|instagram),
    ins[上|的](图|尺寸)
steps:
  - tool: smart_crop
    params: {width: 1080, height: 1350}
output: {format: jpeg, quality: 92, max_bytes: 8MB}
checks: {aspect: "4:5", max_bytes: 8MB, format: jpeg}
