env:
  PATH: $WORKDIR/venv/bin:$PATH:/usr/lib/wsl/lib

steps:
  - use: ubuntu-mirror
  - use: packages
    with: {for: venv, names: python3-venv}

  - id: venv
    title:
      en: Make a Python environment
      zh: 创建 Python 虚拟环境
    text:
      en: |
        Each framework gets its own, since they pin different CUDA libraries. Those come as wheels:
        you need the driver, but no CUDA toolkit. Under WSL2 the steps are the same.
      zh: |
        各个框架依赖的 CUDA 库版本不同，所以各用一个环境。这些库都以 pip 包的形式提供，
        只需要显卡驱动，不用安装 CUDA 工具包。WSL2 下的步骤完全相同。
    run: python3 -m venv venv
    creates: venv
    undo: rm -rf venv

problems: [no-kernel-image, driver-too-old]
