extends: amazon-main
inputs:
  include: photos
  exclude: ["drafts/**"]
checks: {max_bytes: 2MB}
