inputs:
  file:
  sha256:

requires:
  - use: nvidia-mirror

steps:
  - id: fetch-cudnn
    title:
      en: Download cuDNN ${{ stack.cudnn }}
      zh: 下载 cuDNN ${{ stack.cudnn }}
    text:
      en: This is the archive for x86_64. The address needs no account, but NVIDIA's licence still applies.
      zh: 这是 x86_64 版的压缩包。该地址无需登录，但仍须遵守 NVIDIA 的许可协议。
    download:
      url: $NVIDIA_SITE/compute/redist/cudnn/v${{ stack.cudnn }}/${{ inputs.file }}
      sha256: ${{ inputs.sha256 }}
