title: TensorFlow 1.8 (CUDA 9.0) · Ubuntu 18.04
summary:
  en: TensorFlow 1.8 with CUDA 9.0 and cuDNN 7.0.5, and gcc 6 for nvcc alone.
  zh: 安装 TensorFlow 1.8、CUDA 9.0 和 cuDNN 7.0.5，并只为 nvcc 配上 gcc 6。
intro:
  en: |
    NVIDIA never released CUDA 9.0 for 18.04, but it installs there, and prebuilt wheels run. Only
    compiling CUDA code needs a gcc older than the system's. The wheel needs a processor with AVX;
    the last release without that need is 1.5.1.

    **Ubuntu 18.04 is past support** since May 2023, and **this guide has not been run on a GPU.**
    To run TensorFlow 1 code on a current system, use [TensorFlow 1.15 with conda](../tensorflow-1.15-conda/index.md).
  zh: |
    NVIDIA 没有为 18.04 发布过 CUDA 9.0，但它装得上，预编译包也能正常运行；只有编译 CUDA 代码时才需要旧版 gcc。
    这个安装包要求 CPU 支持 AVX，不需要 AVX 的最后一版是 1.5.1。

    **Ubuntu 18.04 已于 2023 年 5 月结束支持，本指南也没有在 GPU 上实际运行过。**

    想在当前的系统上运行 TensorFlow 1 代码，请看[用 conda 安装 TensorFlow 1.15](../tensorflow-1.15-conda/index.md)。

legacy: true
stack: {tensorflow: 1.8.0, cuda: 9.0, cudnn: 7.0.5, gcc: 6, python: 2.7, driver: 470}
host:
  os: ubuntu-18.04
  platform: [native, container]
  arch: x86_64
  memory: {min: 2}
  disk: {min: 12}
waive:
  os:
    en: NVIDIA lists CUDA 9.0 only up to Ubuntu 17.04. The toolkit installs on 18.04 with `--override`, and nvcc gets a gcc that it accepts.
    zh: NVIDIA 只列出了 Ubuntu 17.04 及更早的系统。加上 `--override` 后工具包可以装在 18.04 上，nvcc 也会配上它支持的 gcc。

steps:
  - use: ubuntu-mirror
    was: cf35fb15ac31edd3
  - use: packages
    was: 0ecfd5462ea17819
    with:
      for: TensorFlow
      names: |-
        ca-certificates curl build-essential gcc-6 g++-6 \
          python-dev virtualenv
  - use: fetch-cuda
    with:
      url: https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_384.81_linux-run
      file: cuda_9.0.176_384.81_linux.run
      sha256: 96863423feaa50b5c1c5e1b9ec537ef7ba77576a3986652351ae43e66bcd080c
  - use: fetch-cudnn
    with:
      file: cudnn-9.0-linux-x64-v7.tgz
      sha256: 1a3e076447d5b9860c73d9bebe7087ffcb7b0c8814fd1e506096435a2ad9ab0e
  - use: python2-venv
  - use: pip-install
    with:
      for: TensorFlow ${{ stack.tensorflow }}
      pins: tensorflow-gpu==${{ stack.tensorflow }} protobuf==3.17.3 numpy==1.16.6 grpcio==1.39.0 gast==0.2.2
  - use: legacy-driver
    was: [694c5b3d9105f88e, 5cfcd244d886cd7d]
    with: {minimum: 384.81, package: nvidia-driver-470}
  - use: cuda-runfile
    was: 1a988be93d61df8e
    with: {file: cuda_9.0.176_384.81_linux.run}
  - use: cudnn
    was: 6284ce7711d01092
    with: {file: cudnn-9.0-linux-x64-v7.tgz, major: 7}

  - id: nvcc-gcc
    title:
      en: Give nvcc gcc ${{ stack.gcc }}
      zh: 让 nvcc 使用 gcc ${{ stack.gcc }}
    text:
      en: |
        nvcc 9.0 refuses the system's gcc 7, and looks in its own folder first. The system's default
        stays, so kernel modules are still built with the kernel's compiler. In a terminal that has
        sourced `env.sh`, that folder is on `PATH`, so `gcc` is version 6 there too.
      zh: |
        nvcc 9.0 不接受系统默认的 gcc 7，但它会优先使用自己目录里的编译器。系统默认的 gcc 保持不变，
        内核模块仍由配套的编译器编译。加载过 `env.sh` 的终端会把这个目录加入 `PATH`，其中的 `gcc` 也是 6。
    skip_if: |
      test -x "$CUDA_HOME/bin/gcc" -a -x "$CUDA_HOME/bin/g++"
    run: |
      sudo ln -sfn /usr/bin/gcc-${{ stack.gcc }} "$CUDA_HOME/bin/gcc"
      sudo ln -sfn /usr/bin/g++-${{ stack.gcc }} "$CUDA_HOME/bin/g++"
    verify: |
      "$CUDA_HOME/bin/gcc" -dumpversion
    expect: ^${{ stack.gcc }}
    shows: ${{ stack.gcc }}.<minor version>
    creates: [$CUDA_HOME/bin/gcc, $CUDA_HOME/bin/g++]
    undo: sudo rm -f "$CUDA_HOME/bin/gcc" "$CUDA_HOME/bin/g++"

  - use: cuda-sample
  - use: tensorflow1-proof

usage:
  en: "`python` is then this guide's Python 2.7, in which `import tensorflow` works."
  zh: 之后的 `python` 就是本指南安装的 Python 2.7，可以直接 `import tensorflow`。

origin:
  en: |
    Based on notes in Chinese from June 2018, made on a GTX 1050 Ti. They give no commands for the driver, CUDA or cuDNN. Besides adding those:

    - CUDA comes from the runfile, which has a published hash, instead of the packages for Ubuntu 17.04.
    - The package is `tensorflow-gpu`; at that time `tensorflow` ran on the CPU only. The notes name no version, and 1.8.0 matches their log.
    - The links to gcc 6 go into `cuda-9.0`, not into whichever toolkit `/usr/local/cuda` leads to.
  zh: |
    改编自 2018 年 6 月在 GTX 1050 Ti 上写的一篇中文笔记。原文没有给出驱动、CUDA 和 cuDNN 的安装命令，除补上这些之外：

    - CUDA 改用有公开哈希值的 runfile，不再借用 Ubuntu 17.04 的软件包。
    - 应当安装 `tensorflow-gpu`，当时的 `tensorflow` 只支持 CPU。原文没写版本号，1.8.0 与其日志吻合。
    - gcc 6 的链接建在 `cuda-9.0` 目录下，不随 `/usr/local/cuda` 的指向变化。
