# Runs the host's commands, each as a new login of the user "parent".
# In: the lengths of a script and of its input, on one line; then those two.
# Out: the exit status and the lengths of the output and the errors, on one line; then those two.
exec <>/dev/vport2p1 >&0
mkdir /run/virtual-pi
cd /run/virtual-pi || exit
export HOME=/home/parent USER=parent LANG=C.UTF-8
echo ready
while read -r script_length input_length; do
    head -c "$script_length" >script
    head -c "$input_length" >input
    setpriv --reuid=parent --regid=parent --init-groups \
        env --chdir="$HOME" sh -e "$PWD/script" <input >output 2>errors
    echo $? $(stat --format=%s output errors)
    cat output errors
done
