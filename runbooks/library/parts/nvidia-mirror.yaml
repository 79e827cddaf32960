settings:
  NVIDIA_SITE:
    default: https://developer.download.nvidia.com
    mirrors: {china: "https://developer.download.nvidia.cn"}
    pattern: "[a-z]+://[^ |]+"
    help:
      en: NVIDIA's download server.
      zh: NVIDIA 的下载服务器。
