title: PyTorch 2.14
summary:
  en: PyTorch with the CUDA build that suits your card and driver, on Ubuntu or WSL2.
  zh: 根据显卡和驱动选择合适的 CUDA 版本安装 PyTorch，适用于 Ubuntu 和 WSL2。
intro:
  en: |
    A plain `pip install torch` gives the CUDA 13 build, which needs driver 580 and an RTX 20 or later.
    On a GTX 10 it installs without complaint and then fails. This guide looks at the card first.

    **This guide has not been run on a GPU.**
  zh: |
    直接 `pip install torch` 装的是 CUDA 13 版，要求 580 及以上的驱动和 RTX 20 系列及以后的显卡。
    在 GTX 10 系列上它照样装得上，运行时才报错。本指南会先看显卡再决定装哪一版。

    **本指南没有在 GPU 上实际运行过。**

stack: {pytorch: 2.14.1}
host:
  os: [ubuntu-22.04, ubuntu-24.04]
  platform: [native, wsl2, container]
  arch: x86_64
  disk: {min: 12}

settings:
  BUILD:
    choices: [cu126, cu130]
    pick:
      cu130: {compute: {min: 7.5}, driver: {min: 580}}
      cu126: {compute: {max: 9.0}}
    help:
      en: The CUDA 13.0 build where card and driver allow it, and otherwise the CUDA 12.6 one.
      zh: 显卡和驱动都支持时用 CUDA 13.0 版，否则用 CUDA 12.6 版。
  TORCH_MIRROR:
    default: ""
    mirrors: {china: "https://mirrors.aliyun.com/pytorch-wheels"}
    help:
      en: A mirror of PyTorch's own wheels, for the CUDA 12.6 build.
      zh: PyTorch 官方安装包的镜像，仅用于 CUDA 12.6 版。

steps:
  - use: python3-venv
    was: [cf35fb15ac31edd3, 8e51085b27feae2d]

  - id: pip-cu130
    was: 6fc0ba58b61f6cd9
    title:
      en: Install the CUDA 13.0 build
      zh: 安装 CUDA 13.0 版
    when: {BUILD: cu130}
    text:
      en: pip would take an installed CUDA 12.6 build for this one, so any earlier build is removed first.
      zh: pip 会把已装的 CUDA 12.6 版当成这一版，所以先卸载已有的。
    run: |
      venv/bin/python -m pip uninstall -y torch torchvision
      venv/bin/python -m pip install --no-cache-dir ${PYPI_MIRROR:+-i "$PYPI_MIRROR"} torch==${{ stack.pytorch }} torchvision==0.29.1
    creates: venv/lib

  - id: pip-cu126
    was: 3656d7d9059c4e94
    title:
      en: Install the CUDA 12.6 build
      zh: 安装 CUDA 12.6 版
    when: {BUILD: cu126}
    text:
      en: The `+cu126` keeps pip from taking the CUDA 13 build of the same version from a mirror.
      zh: 版本号里的 `+cu126` 可以防止 pip 从镜像站装上同版本的 CUDA 13 版。
    run: |
      builds=(torch==${{ stack.pytorch }}+cu126 torchvision==0.29.1+cu126)
      if [[ $TORCH_MIRROR ]]; then
        venv/bin/python -m pip install --no-cache-dir "${builds[@]}" \
          --find-links "$TORCH_MIRROR/cu126/" ${PYPI_MIRROR:+-i "$PYPI_MIRROR"}
      else
        venv/bin/python -m pip install --no-cache-dir "${builds[@]}" \
          --index-url https://download.pytorch.org/whl/cu126
      fi
    creates: venv/lib

  - use: pypi-mirror

  - id: import
    was: 9e9f3efc7267bf28
    title:
      en: Check that PyTorch loads
      zh: 确认 PyTorch 能正常加载
    verify: |
      python -c 'import torch, torchvision; print(torch.__version__)' | grep "+$BUILD"
    expect: \+cu1
    shows: ${{ stack.pytorch }}+cu1<30 or 26>

  - id: proof
    was: 5fab1d6c7a01dc8b
    title:
      en: Prove that PyTorch uses the GPU
      zh: 确认 PyTorch 用上了 GPU
    text:
      en: "`torch.cuda.is_available()` can be true on a card that the build has no code for, so this computes."
      zh: 即使这一版不支持你的显卡，`torch.cuda.is_available()` 也可能返回真，所以这里实际算一次。
    verify: |
      python - <<'EOF'
      import torch
      ones = torch.ones(1, 1, 6, 6, device="cuda")
      print("GPU result: %d" % torch.nn.functional.conv2d(ones, ones).item())
      EOF
    expect: "^GPU result: 36$"
    shows: "GPU result: 36"

problems: [nvjitlink-undefined-symbol]

usage:
  en: "`python` is then this guide's environment, in which `import torch` works."
  zh: 之后的 `python` 就是本指南创建的环境，可以直接 `import torch`。
