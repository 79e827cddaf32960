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
      en: It is over 1 GB. If the download breaks off, run it again, and it goes on from there.
      zh: 文件超过 1 GB。下载中断的话再执行一次即可续传。
    download:
      url: ${{ inputs.url }}
      file: ${{ inputs.file }}
      sha256: ${{ inputs.sha256 }}
