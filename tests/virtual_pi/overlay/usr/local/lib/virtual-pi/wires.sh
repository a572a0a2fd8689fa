# Joins /dev/fakepi to the host: its log goes out, and presses come in.
exec <>/dev/vport2p2 >&0
cat /dev/fakepi &
while read -r press; do
    echo "$press" >/dev/fakepi
done
