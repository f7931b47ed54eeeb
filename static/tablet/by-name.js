// Go on under Dédo's name if a picture can be fetched by it, and otherwise under its address.

const { probe = "", named = "", direct = "" } = document.body.dataset;
const picture = new Image();
picture.onload = () => location.replace(named);
picture.onerror = () => location.replace(direct);
picture.src = probe;
