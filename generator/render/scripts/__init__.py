"""From a Plan to install.sh and its playbook."""
