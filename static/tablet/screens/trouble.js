// What is wrong with the connection or the server, in words for the adult.

import { html, iconUrl, useEffect, useState } from "../ui.js";

const CAUSES = {
  never: "La page s’ouvre, mais pas la connexion en direct : un proxy ou un pare-feu bloque peut-être les websockets.",
  lost: "La tablette ne joint plus l’ordinateur. Vérifiez le Wi-Fi, et que Dédo y est toujours ouvert. Le jeu reprendra tout seul.",
  storage: "L’ordinateur n’a pas pu enregistrer ce coup : disque plein, ou base de données occupée. Rien n’est perdu : réessayez ensuite.",
  fault: "Dédo a rencontré une erreur, et ce coup n’a pas été joué. Si cela se répète, changez le jeu de cette table.",
};

/** It stays in the page while all is well, since its picture could not be fetched once the network has gone. */
export function Trouble({ cause: given }) {
  const [unreachable, setUnreachable] = useState(false);
  useEffect(() => setUnreachable(false), [given]);
  const cause = given === "never" && unreachable ? "lost" : given;
  const offline = cause === "never" || cause === "lost";

  // With no network the link would end on the browser's error page, from which nothing brings a tablet back.
  function check(event) {
    event.preventDefault();
    const { href } = event.currentTarget;
    fetch("/healthz", { cache: "no-store" })
      .then((response) => (response.ok ? location.assign(href) : Promise.reject()))
      .catch(() => setUnreachable(true));
  }

  return html`<div class=${offline ? "trouble" : "trouble trouble--refused"} hidden=${!cause} role="alert" data-adult data-trouble=${cause || undefined}>
    <div class="trouble__card">
      <img src=${iconUrl("plug")} alt="" />
      <p>${CAUSES[cause]} ${cause === "never" && html`<a href="/check/" onClick=${check}>Vérifier la connexion</a>`}</p>
    </div>
  </div>`;
}
