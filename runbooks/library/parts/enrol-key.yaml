# After DKMS has built a module and made its key, and before the reboot.
inputs:
  key:

requires:
  - use: secure-boot-state

steps:
  - id: enrol-key
    title:
      en: Enrol the key that signs the module
      zh: 登记模块的签名密钥
    when: {SECURE_BOOT: on}
    manual: true
    text:
      en: |
        Run `sudo mokutil --import ${{ inputs.key }}` and choose a one-time password. At the next
        start a blue screen appears, for a few seconds only: choose "Enroll MOK", then "Continue"
        and "Yes", and type that password. You must be at the machine's own screen for this.
      zh: |
        运行 `sudo mokutil --import ${{ inputs.key }}`，设置一个一次性密码。下次开机时会出现一个蓝色界面，只停留几秒：
        依次选择“Enroll MOK”“Continue”“Yes”，再输入刚才的密码。这一步必须在机器自己的屏幕前完成。
    verify: sudo mokutil --test-key ${{ inputs.key }} || true
    expect: is already (enrolled|in the enrollment request)
    shows: ${{ inputs.key }} is already in the enrollment request
