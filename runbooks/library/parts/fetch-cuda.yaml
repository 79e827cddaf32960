inputs:
  url:
  file:
  sha256:

steps:
  - id: fetch-cuda
    title:
      en: Download CUDA ${{ stack.cuda }}
      zh: 下载 CUDA ${{ stack.cuda }}
    text:
      en: It is over 1 GB.
      zh: 文件超过 1 GB。
    download:
      url: ${{ inputs.url }}
      file: ${{ inputs.file }}
      sha256: ${{ inputs.sha256 }}
