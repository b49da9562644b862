// What a link carries is gone from the address by the time a widget looks, so keep it for them.
// It leaves the address here, or a reload would undo whatever has been chosen since.
{
  const address = new URL(location.href);
  for (const name of ["class", "form", "stars", "teach"]) {
    const value = address.searchParams.get(name);
    if (value) sessionStorage.setItem(`fantan:${name}`, value);
    address.searchParams.delete(name);
  }
  history.replaceState(history.state, "", address);
}
